/** Sending safe cards home by themselves, and undoing or redoing them with the move before. */
import {
  type GameState,
  isRed,
  isSameMove,
  legalMoves,
  type Move,
  makeCard,
  movedCard,
  type Position,
  play,
  rankOf,
} from "../engine";

/** Whether a move sends home a card that nothing can need as a landing place any more. */
export function isSafeHome(position: Position, move: Move): boolean {
  if (move.kind !== "toFoundation") return false;
  const { buildsBySuit, allowsTakeBack, decks } = position.variant;
  if (buildsBySuit) return true;
  const card = movedCard(position, move);
  return position.foundations.every((pile, index) => {
    const sameColour = isRed(makeCard(1, Math.floor(index / decks))) === isRed(card);
    // A card of the other colour might be taken back onto this one, to carry one of this colour.
    const lag = !sameColour ? 1 : allowsTakeBack ? 2 : Infinity;
    return pile.length >= rankOf(card) - lag;
  });
}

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
