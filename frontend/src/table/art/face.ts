import { type Card, rankOf, suitOf } from "../../engine";
import { court, JACK, portrait } from "./courts";
import {
  fill,
  GOLD,
  INDEX_HEIGHT,
  indexMark,
  line,
  middle,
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
const TWO_WAY_BAND = 27;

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
export function faceArt(card: Card, cut: Cut): string {
  const { height, band, bold } = cut;
  const rank = rankOf(card);
  const suit = suitOf(card);
  const index = indexMark(rank, suit, bold);
  const scale = band / INDEX_HEIGHT;
  const twoWay = band <= TWO_WAY_BAND;
  const top = placed(index, 0, 0, scale);
  const body = twoWay
    ? twoWayBody(rank, suit, cut) + placed(index, 100, height, -scale)
    : uprightBody(rank, suit, cut);
  return picture(`${body}<g>${top}</g>`, height);
}

/** A court's heads rise beside the indices, and are worth seeing even when it is covered. */
function twoWayBody(rank: number, suit: number, { height, band }: Cut): string {
  if (rank >= JACK) return placed(court(rank, suit), 50, height / 2);
  return middle(placed(pips(rank, suit, height - 2 * band - 10), 50, height / 2));
}

/** A small card shows one head of a court, since two would be too small to enjoy. */
function uprightBody(rank: number, suit: number, { height, band }: Cut): string {
  const room = height - band;
  if (rank < JACK) return middle(placed(pips(rank, suit, room - 17), 50, band + room / 2 - 1));
  return middle(placed(portrait(rank, suit, room - 8), 50, height - 6));
}

/** The pips from the Ace to the 10, centred on the origin and at most `room` tall. */
function pips(rank: number, suit: number, room: number): string {
  const rows = PIP_ROWS[rank - 2];
  if (!rows) return placed(ace(suit), 0, 0, Math.min(1, room / 80));
  const size = Math.min(rank > 8 ? 20 : 23, room / (rank > 8 ? 4.5 : 3.8));
  const at = (x: number, row: number) =>
    pip(suit, x, (row * (room - size)) / 2, row > 0 ? -size : size);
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
