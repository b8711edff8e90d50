import { cardName, type Move, movedCard, type Position } from "../../engine";

/** A move in words: "7 of hearts onto the 8 of spades". */
export function describeMove(position: Position, move: Move): string {
  const card = cardName(movedCard(position, move));
  if (move.kind === "toFoundation") return `${card} to its foundation`;
  const parent = position.columns[move.target]?.cards.at(-1);
  return parent === undefined
    ? `${card} to empty column ${move.target + 1}`
    : `${card} onto the ${cardName(parent)}`;
}
