import { type Card, rankOf, suitOf } from "../../engine";
import { type Drawing, fill, line, placed } from "./drawing";
import { GOLD, INDEX_HEIGHT, indexMark, JACK, type Lettering, oval, pip, star } from "./shapes";

/** The proportions of a card that is 100 units wide. */
export interface Cut extends Lettering {
  readonly height: number;
  /** The height of the strip that holds the index. */
  readonly band: number;
}

/** A taller index leaves no room for its upside-down twin. */
const TWO_WAY_BAND = 27;

let courts: typeof import("./courts") | undefined;

/** The court figures are the largest part of the table, and play can begin without them. */
export async function fetchCourts(): Promise<void> {
  courts = await import("./courts");
}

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

/** A two-way court's head rises beside the index, and is worth seeing even when it is covered. */
export const showsWhenCovered = (card: Card, { band }: Cut): boolean =>
  band <= TWO_WAY_BAND && rankOf(card) >= JACK;

/** A card's face without its top index, on no background. */
export function bodyArt(card: Card, cut: Cut): Drawing {
  const body = cut.band <= TWO_WAY_BAND ? twoWayBody : uprightBody;
  return body(rankOf(card), suitOf(card), cut);
}

function twoWayBody(rank: number, suit: number, cut: Cut): Drawing {
  const { height, band } = cut;
  const middle =
    rank >= JACK ? (courts?.court(rank, suit) ?? []) : pips(rank, suit, height - 2 * band - 10);
  const scale = band / INDEX_HEIGHT;
  const index = indexMark(rank, suit, cut, 100 / scale);
  return [placed(middle, 50, height / 2), placed(index, 100, height, -scale)];
}

/** A small card shows one head of a court, since two would be too small to enjoy. */
function uprightBody(rank: number, suit: number, { height, band }: Cut): Drawing {
  const room = height - band;
  if (rank < JACK) return placed(pips(rank, suit, room - 17), 50, band + room / 2 - 1);
  return placed(courts?.portrait(rank, suit, room - 8) ?? [], 50, height - 6);
}

/** The pips from the Ace to the 10, centred on the origin and at most `room` tall. */
function pips(rank: number, suit: number, room: number): Drawing {
  const rows = PIP_ROWS[rank - 2];
  if (!rows) return placed(ace(suit), 0, 0, Math.min(1, room / 80));
  const size = Math.min(rank > 8 ? 20 : 23, room / (rank > 8 ? 4.5 : 3.8));
  const at = (x: number, row: number) =>
    pip(suit, x, (row * (room - size)) / 2, row > 0 ? -size : size);
  const [pairs, singles] = rows;
  return [pairs.map((row) => [at(-24, row), at(24, row)]), singles.map((row) => at(0, row))];
}

const ace = (suit: number): Drawing => [
  line(oval(0, 0, 35), 0.9, GOLD),
  fill(star(0, -35, 7) + star(0, 35, 7) + star(-35, 0, 7) + star(35, 0, 7), GOLD),
  pip(suit, 0, suit === 2 ? 2 : -1, 44),
];
