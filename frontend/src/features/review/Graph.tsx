import { plural, t } from "@lingui/core/macro";
import type { JSX, TargetedPointerEvent } from "preact";
import type { Review } from "../../search";
import { formatPercent } from "../../ui/format";

/** A tap this near to a marked move, in pixels, means that move. */
const SNAP = 10;
/** Less than this would be only a dot on the line. */
const WORTH_DRAWING = 0.015;

interface Props {
  readonly review: Review;
  /** How many moves the game has. The review may not have reached them all. */
  readonly length: number;
  readonly at: number;
  readonly onChange: (at: number) => void;
}

const placeText = (made: number, moves: number, chance: string): string =>
  t`After ${made} of ${plural(moves, { one: "# move", other: "# moves" })}: ${chance}`;

/** The chance of winning before each move, with the steps that moves and cards made picked out. */
export function Graph({ review, length, at, onChange }: Props): JSX.Element {
  const { moves, end } = review;
  const chances = moves.length > 0 ? [...moves.map(({ chance }) => chance), end] : [];
  const width = Math.max(1, length);
  const line = chances.map((chance, x) => `${x ? "L" : "M"}${x} ${1 - chance}`).join("");
  const steps = (part: "loss" | "luck") =>
    moves
      .map((move, x) => {
        if (Math.abs(move[part]) < WORTH_DRAWING) return "";
        // A move's own cost comes first, and then the card that it turned over.
        const next = chances[x + 1] ?? end;
        const share = move.loss / (move.loss + Math.abs(move.luck));
        const middle = `${x + share} ${1 - (move.luck ? next - move.luck : next)}`;
        return part === "loss"
          ? `M${x} ${1 - move.chance}L${middle}`
          : `M${middle}L${x + 1} ${1 - next}`;
      })
      .join("");
  const along = (x: number) => `${(100 * x) / width}%`;
  const down = (x: number) => `${100 * (1 - (chances[x] ?? 0))}%`;

  const point = (event: TargetedPointerEvent<HTMLElement>) => {
    const isTap = event.type === "pointerdown";
    if (!isTap && event.buttons === 0) return;
    const box = event.currentTarget.getBoundingClientRect();
    const x = (width * (event.clientX - box.left)) / box.width;
    const isNear = (place: number) => isTap && (Math.abs(place - x) * box.width) / width < SNAP;
    const marked = moves.findIndex(({ mark }, place) => mark && isNear(place));
    onChange(marked >= 0 ? marked : Math.max(0, Math.min(length, Math.round(x))));
  };

  return (
    <div class="graph" onPointerDown={point} onPointerMove={point}>
      <input
        type="range"
        max={length}
        value={at}
        aria-label={t`Chance of winning, move by move`}
        aria-valuetext={placeText(at, length, formatPercent(chances[at] ?? null))}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <svg aria-hidden="true">
        <line class="rule" x2="100%" y1="50%" y2="50%" />
        <svg viewBox={`0 0 ${width} 1`} preserveAspectRatio="none" aria-hidden="true">
          {line && <path class="area" d={`${line}V1H0Z`} />}
          <path class="chance" d={line} />
          <path class="luck" d={steps("luck")} />
          <path class="loss" d={steps("loss")} />
        </svg>
        <line class="cursor" x1={along(at)} x2={along(at)} y2="100%" />
        {moves.map(
          ({ mark }, x) => mark && <circle key={x} class={mark} cx={along(x)} cy={down(x)} r="5" />,
        )}
      </svg>
    </div>
  );
}
