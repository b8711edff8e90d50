import { plural, t } from "@lingui/core/macro";
import type { JSX, TargetedPointerEvent } from "preact";
import type { Review } from "../../search";
import { formatPercent } from "../../ui/format";

/** A tap within this distance of a marked move selects that move. */
const SNAP_PX = 10;
/** A smaller loss or luck would be only a dot on the line, so it is not coloured. */
const MIN_DRAWN_CHANGE = 0.015;

interface Props {
  readonly review: Review;
  /** How many moves the game has. The review may not have reached them all. */
  readonly length: number;
  readonly moveIndex: number;
  readonly onChange: (moveIndex: number) => void;
}

const sliderText = (made: number, moves: number, chance: string): string =>
  t`After ${made} of ${plural(moves, { one: "# move", other: "# moves" })}: ${chance}`;

/**
 * A graph of the chance of winning before each move, with the changes due to moves and to luck in
 * two colours. It is also the slider that selects a move.
 */
export function ChanceGraph({ review, length, moveIndex, onChange }: Props): JSX.Element {
  const { moves, end } = review;
  const chances = moves.length > 0 ? [...moves.map(({ chance }) => chance), end] : [];
  const width = Math.max(1, length);
  const chancePath = chances.map((chance, x) => `${x ? "L" : "M"}${x} ${1 - chance}`).join("");
  const stepsPath = (part: "loss" | "luck") =>
    moves
      .map((move, x) => {
        if (Math.abs(move[part]) < MIN_DRAWN_CHANGE) return "";
        // Each step has two parts: the move's loss, then the luck of the card that it turned over.
        const next = chances[x + 1] ?? end;
        const share = move.loss / (move.loss + Math.abs(move.luck));
        const middle = `${x + share} ${1 - (move.luck ? next - move.luck : next)}`;
        return part === "loss"
          ? `M${x} ${1 - move.chance}L${middle}`
          : `M${middle}L${x + 1} ${1 - next}`;
      })
      .join("");
  const xPercent = (x: number) => `${(100 * x) / width}%`;
  const yPercent = (x: number) => `${100 * (1 - (chances[x] ?? 0))}%`;

  const onPointer = (event: TargetedPointerEvent<HTMLElement>) => {
    const isTap = event.type === "pointerdown";
    if (!isTap && event.buttons === 0) return;
    const box = event.currentTarget.getBoundingClientRect();
    const x = (width * (event.clientX - box.left)) / box.width;
    const isNear = (index: number) => isTap && (Math.abs(index - x) * box.width) / width < SNAP_PX;
    const marked = moves.findIndex(({ mark }, index) => mark && isNear(index));
    onChange(marked >= 0 ? marked : Math.max(0, Math.min(length, Math.round(x))));
  };

  return (
    <div class="graph" onPointerDown={onPointer} onPointerMove={onPointer}>
      <input
        type="range"
        max={length}
        value={moveIndex}
        aria-label={t`Chance of winning, move by move`}
        aria-valuetext={sliderText(moveIndex, length, formatPercent(chances[moveIndex] ?? null))}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <svg aria-hidden="true">
        <line class="rule" x2="100%" y1="50%" y2="50%" />
        <svg viewBox={`0 0 ${width} 1`} preserveAspectRatio="none" aria-hidden="true">
          {chancePath && <path class="area" d={`${chancePath}V1H0Z`} />}
          <path class="chance" d={chancePath} />
          <path class="luck" d={stepsPath("luck")} />
          <path class="loss" d={stepsPath("loss")} />
        </svg>
        <line class="cursor" x1={xPercent(moveIndex)} x2={xPercent(moveIndex)} y2="100%" />
        {moves.map(
          ({ mark }, x) =>
            mark && <circle key={x} class={mark} cx={xPercent(x)} cy={yPercent(x)} r="5" />,
        )}
      </svg>
    </div>
  );
}
