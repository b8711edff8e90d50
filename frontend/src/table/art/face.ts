import { ACE, type Card, rankOf, suitOf } from "../../engine";
import { COURT_HEIGHT, court } from "./courts";
import {
  fill,
  GOLD,
  INDEX_HEIGHT,
  indexMark,
  line,
  oval,
  picture,
  pip,
  placed,
  star,
} from "./shapes";

/** The proportions of a card that is 100 units wide. */
export interface Cut {
  readonly height: number;
  /** The height of the strip that holds the index. */
  readonly band: number;
  readonly bold: boolean;
}

/** A taller index leaves no room for its upside-down twin. */
const TWO_INDEX_BAND = 30;
const THIRD = 1 / 3;

/** From the 2 up: the heights, from -1 to 1, of the pairs of pips and of those in the middle. */
const PIP_ROWS: readonly (readonly [pairs: number[], singles: number[]])[] = [
  [[], [-1, 1]],
  [[], [-1, 0, 1]],
  [[-1, 1], []],
  [[-1, 1], [0]],
  [[-1, 0, 1], []],
  [[-1, 0, 1], [-0.5]],
  [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  [[-1, -THIRD, THIRD, 1], [0]],
  [
    [-1, -THIRD, THIRD, 1],
    [-2 * THIRD, 2 * THIRD],
  ],
];

/** A card's face, in `currentColor` on no background. Its last group is the top index. */
export function faceArt(card: Card, { height, band, bold }: Cut): string {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const index = indexMark(rank, suit, bold);
  const scale = band / INDEX_HEIGHT;
  const twoWay = band <= TWO_INDEX_BAND;
  const top = band + 3;
  const bottom = twoWay ? height - top : height - 7;
  // On a two-way card the heads rise beside the indices.
  const room = twoWay && rank > 10 ? height - 16 : bottom - top;
  return picture(
    placed(middle(rank, suit, room), 50, (top + bottom) / 2) +
      (twoWay ? placed(index, 100, height, -scale) : "") +
      `<g>${placed(index, 0, 0, scale)}</g>`,
    height,
  );
}

/** What lies between the indices, centred on the origin and at most `room` tall. */
function middle(rank: number, suit: number, room: number): string {
  if (rank === ACE) return placed(ace(suit), 0, 0, Math.min(1, room / 84));
  const rows = PIP_ROWS[rank - 2];
  if (!rows) return placed(court(rank, suit), 0, 0, Math.min(1.04, room / COURT_HEIGHT));
  const size = Math.min(rank > 8 ? 24 : 26, room / (rank > 8 ? 4.3 : 3.8));
  const at = (x: number, row: number) =>
    pip(suit, x, (row * (room - size - 2)) / 2, row > 0 ? -size : size);
  const [pairs, singles] = rows;
  return [
    ...pairs.map((row) => at(-24, row) + at(24, row)),
    ...singles.map((row) => at(0, row)),
  ].join("");
}

const ace = (suit: number): string =>
  line(oval(0, 0, 35), 0.9, GOLD) +
  fill(star(0, -35, 7) + star(0, 35, 7) + star(-35, 0, 7) + star(35, 0, 7), GOLD) +
  pip(suit, 0, suit === 2 ? 2 : -1, 44);
