/**
 * The setting "Send safe cards home": after each move, cards that no other card can need go to the
 * foundations, and Undo takes them back together with that move.
 */
import {
  type GameState,
  isSafe,
  isSameMove,
  legalMoves,
  type Move,
  movedCard,
  type Position,
  play,
} from "../engine";

export const isSafeHome = (position: Position, move: Move): boolean =>
  move.kind === "toFoundation" && isSafe(position, movedCard(position, move));

/**
 * `move`, then every safe move that follows from it. `guide` is a line that the player is being led
 * through. While they follow it, a card goes home only when that is the line's next move, since the
 * rest of the line might otherwise become illegal.
 */
export function withSafeMoves(position: Position, move: Move, guide: readonly Move[] = []): Move[] {
  // Otherwise a card that the player takes from a foundation could go straight back.
  if (move.kind === "fromFoundation") return [move];
  const after = play(position, move);
  const rest = isSameMove(move, guide[0]) ? guide.slice(1) : [];
  const candidates = rest.length > 0 ? rest.slice(0, 1) : legalMoves(after);
  const next = candidates.find((candidate) => isSafeHome(after, candidate));
  return [move, ...(next ? withSafeMoves(after, next, rest) : [])];
}

/** How many undos take back the player's last move together with the safe moves after it. */
export function undosInGroup(state: GameState): number {
  let count = 1;
  for (let step = state.last; step?.previous; step = step.previous) {
    if (!isSafeHome(step.before, step.move)) break;
    count++;
  }
  return count;
}
