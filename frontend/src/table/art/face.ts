/**
 * Draws the face of a card. Its "index" is the rank and suit in the corner, and its "pips" are the
 * suit symbols in the middle.
 */

import { type Card, rankOf, suitOf } from "../../engine";
import { twoWayCourt, uprightCourt } from "./courts";
import { type Drawing, fill, line, placed } from "./drawing";
import { GOLD, INDEX_HEIGHT, type IndexStyle, indexArt, JACK, oval, pip, star } from "./shapes";

/** The proportions of a card that is 100 units wide. */
export interface FaceGeometry extends IndexStyle {
  readonly height: number;
  /** The height of the rank and suit in the corner. */
  readonly fullIndexHeight: number;
}

/**
 * A "two-way" card reads the same upside down. A taller index than this leaves no room for the
 * second index, so the card is drawn upright only.
 */
const MAX_TWO_WAY_INDEX_HEIGHT = 27;

const HEARTS = 2;
const THIRD = 1 / 3;

/**
 * The pips of each rank from 2 to 10: the vertical positions, from -1 at the top to 1 at the
 * bottom, of the side-by-side pairs and of the single pips in the middle.
 */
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

/**
 * Whether a covered card shows more than its index. Only a two-way court card does, since its head
 * is beside the index, in the strip that stays visible.
 */
export const showsWhenCovered = (card: Card, { fullIndexHeight }: FaceGeometry): boolean =>
  fullIndexHeight <= MAX_TWO_WAY_INDEX_HEIGHT && rankOf(card) >= JACK;

/** A card's face without its top index, on no background. */
export function bodyArt(card: Card, geometry: FaceGeometry): Drawing {
  const body = geometry.fullIndexHeight <= MAX_TWO_WAY_INDEX_HEIGHT ? twoWayBody : uprightBody;
  return body(rankOf(card), suitOf(card), geometry);
}

function twoWayBody(rank: number, suit: number, geometry: FaceGeometry): Drawing {
  const { height, fullIndexHeight } = geometry;
  const middle =
    rank >= JACK ? twoWayCourt(rank, suit) : pips(rank, suit, height - 2 * fullIndexHeight - 10);
  const scale = fullIndexHeight / INDEX_HEIGHT;
  const index = indexArt(rank, suit, geometry, 100 / scale);
  return [placed(middle, 50, height / 2), placed(index, 100, height, -scale)];
}

/** For small cards. A court card gets one figure, since two would be too small to make out. */
function uprightBody(
  rank: number,
  suit: number,
  { height, fullIndexHeight }: FaceGeometry,
): Drawing {
  const room = height - fullIndexHeight;
  if (rank < JACK) return placed(pips(rank, suit, room - 17), 50, fullIndexHeight + room / 2 - 1);
  return placed(uprightCourt(rank, suit, room - 8), 50, height - 6);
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
  pip(suit, 0, suit === HEARTS ? 2 : -1, 44),
];
