/** Moves and plans in the player's terms. They name cards, since the columns show no numbers. */
import { cardName, type Move, movedCard, type Position } from "../engine";
import type { Reason } from "../search";

/** "7 of hearts onto the 8 of spades". */
export function describeMove(position: Position, move: Move): string {
  const card = cardName(movedCard(position, move));
  if (move.kind === "toFoundation") return `${card} to its foundation`;
  const parent = position.columns[move.target]?.cards.at(-1);
  return parent === undefined
    ? `${card} to an empty column`
    : `${card} onto the ${cardName(parent)}`;
}

/** "Frees the Ace of hearts in 3 moves". */
export function describeReason(reason: Reason): string {
  if (reason.kind === "safe") return `Sends the ${cardName(reason.card)} safely home`;
  const when = reason.moves > 1 ? ` in ${reason.moves} moves` : "";
  if (reason.kind === "wins") return `Wins the game${when}`;
  if (reason.kind === "frees") return `Frees the ${cardName(reason.card)}${when}`;
  if (reason.kind === "clears") return `Clears a column for the ${cardName(reason.king)}${when}`;
  return `Turns over the card under the ${cardName(reason.under)}${when}`;
}

export const backToLabel = (moves: number): string =>
  moves > 0 ? `Go back to move ${moves}` : "Go back to the start";
