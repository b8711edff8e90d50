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

/**
 * How undesirable a column is as a destination. Filling an empty column is worst, then covering a
 * card that could go to a foundation. After those, fewer face-down cards win, then fewer cards.
 */
function cost(position: Position, { to }: TableMove): number {
  const { cards = [], down = 0 } = position.columns[to] ?? {};
  const top = cards.at(-1);
  if (top === undefined) return 20_000;
  return (foundationFor(position, top) >= 0 ? 10_000 : 0) + down * 200 + cards.length;
}
