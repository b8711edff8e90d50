/** Sending safe cards home by themselves, and undoing or redoing them with the move before. */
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
 * `move`, then every safe move that follows from it. If it is the first of a `guide` that the player
 * is following, cards go home only when the guide's turn comes, or its later moves would not fit.
 */
export function withSafeMoves(position: Position, move: Move, guide: readonly Move[] = []): Move[] {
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
