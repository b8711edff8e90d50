import { plural, t } from "@lingui/core/macro";
import type { JSX, TargetedPointerEvent } from "preact";
import { useMemo } from "preact/hooks";
import { formatPercent } from "../../ui/format";
import { chanceAt, graphOf } from "./graph";
import type { ReviewSoFar } from "./reviewed-game";

/** A tap within this distance of a marked move selects that move. */
const SNAP_PX = 10;

interface Props {
  readonly review: ReviewSoFar;
  /** How many moves the game has. The review may not have reached them all. */
  readonly length: number;
  readonly moveIndex: number;
  readonly onChange: (moveIndex: number) => void;
}

const sliderText = (made: number, moves: number, chance: string): string =>
  t`After ${made} of ${plural(moves, { one: "# move", other: "# moves" })}: ${chance}`;

/** The chance of winning through the game. It is also a slider that selects a move. */
export function ChanceGraph({ review, length, moveIndex, onChange }: Props): JSX.Element {
  const width = Math.max(1, length);
  const { top, line, losses, luck, marked } = useMemo(() => graphOf(review), [review]);
  const chance = chanceAt(review, moveIndex);
  const xPercent = (index: number) => `${(100 * index) / width}%`;
  const yPercent = (value: number) => `${100 * (1 - value / top)}%`;

  const onPointer = (event: TargetedPointerEvent<HTMLElement>) => {
    const isTap = event.type === "pointerdown";
    if (!isTap && event.buttons === 0) return;
    const box = event.currentTarget.getBoundingClientRect();
    const x = (width * (event.clientX - box.left)) / box.width;
    const distancePx = (index: number) => (Math.abs(index - x) * box.width) / width;
    const [nearest] = marked
      .map(({ index }) => index)
      .filter((index) => isTap && distancePx(index) < SNAP_PX)
      .sort((one, other) => distancePx(one) - distancePx(other));
    onChange(nearest ?? Math.round(x));
  };

  return (
    <figure class="chance-graph">
      <figcaption>
        <span>{t`Chance of winning`}</span>
        <span class="loss">
          {t({ message: "Your moves", comment: "Short. Beside what the player’s moves cost." })}
        </span>
        <span class="luck">
          {t({ message: "Luck", comment: "Short. Beside what luck gave or took." })}
        </span>
      </figcaption>
      <div class="scale" aria-hidden="true">
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{formatPercent(value)}</span>
        ))}
      </div>
      <div class="graph" onPointerDown={onPointer} onPointerMove={onPointer}>
        <input
          type="range"
          max={length}
          value={moveIndex}
          aria-label={t`Chance of winning, move by move`}
          aria-valuetext={sliderText(moveIndex, length, formatPercent(chance))}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
        <svg aria-hidden="true">
          <line class="rule" x2="100%" y1="50%" y2="50%" />
          <svg viewBox={`0 ${-top} ${width} ${top}`} preserveAspectRatio="none" aria-hidden="true">
            {line && <path class="area" d={`${line}V0H0Z`} />}
            <path class="chance" d={line} />
            <path class="luck" d={luck} />
            <path class="loss" d={losses} />
          </svg>
          <line class="cursor" x1={xPercent(moveIndex)} x2={xPercent(moveIndex)} y2="100%" />
          {marked.map(({ index, mark, chance }) => (
            <circle key={index} class={mark} cx={xPercent(index)} cy={yPercent(chance)} r="4.5" />
          ))}
        </svg>
      </div>
    </figure>
  );
}
