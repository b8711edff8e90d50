import { foundationFor, type Position } from "../engine";
import { isFoundation, type TableMove } from "./piles";

/**
 * Which of a card's legal moves a tap makes: to a foundation if possible, and otherwise to the
 * column with the lowest `cost`. A repeated tap on the same card takes it to the next column on the
 * right instead, so that taps can reach every destination.
 */
export function moveForTap(
  position: Position,
  moves: readonly TableMove[],
  isRepeatedTap: boolean,
): TableMove | undefined {
  const toFoundation = moves.find(({ to }) => isFoundation(position, to));
  if (toFoundation) return toFoundation;
  if (isRepeatedTap) return moves.find(({ from, to }) => to > from.pile) ?? moves[0];
  return [...moves].sort((a, b) => cost(position, a) - cost(position, b))[0];
}

// Each cost is larger than the most that those below it, and the column's length, can add up to.
const EMPTY_COLUMN_COST = 20_000;
const COVERS_FOUNDATION_CARD_COST = 10_000;
const FACE_DOWN_CARD_COST = 200;

/**
 * How undesirable a column is as a destination. Filling an empty column is worst, then covering a
 * card that could go to a foundation. After those, fewer face-down cards win, then fewer cards.
 */
function cost(position: Position, { to }: TableMove): number {
  const { cards = [], down = 0 } = position.columns[to] ?? {};
  const top = cards.at(-1);
  if (top === undefined) return EMPTY_COLUMN_COST;
  const coverCost = foundationFor(position, top) >= 0 ? COVERS_FOUNDATION_CARD_COST : 0;
  return coverCost + down * FACE_DOWN_CARD_COST + cards.length;
}
