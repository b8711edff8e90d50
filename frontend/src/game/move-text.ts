/** Describes moves and plans to the player. The texts name cards, since columns show no numbers. */
import { plural, t } from "@lingui/core/macro";
import { type Move, movedCard, type Position } from "../engine";
import { cardNoun } from "../language/cards";
import type { PlanReason } from "../search";

/** "7 of hearts onto the 8 of spades". */
export function describeMove(position: Position, move: Move): string {
  const card = cardNoun(movedCard(position, move));
  if (move.kind === "toFoundation") return t`${card} to its foundation`;
  const top = position.columns[move.target]?.cards.at(-1);
  if (top === undefined) return t`${card} to an empty column`;
  const parent = cardNoun(top);
  return t`${card} onto the ${parent}`;
}

/** "Frees the Ace of hearts in 3 moves". */
export function describeReason(reason: PlanReason): string {
  if (reason.kind === "safe") {
    const card = cardNoun(reason.card);
    return t`Sends the ${card} safely home`;
  }
  const { moves } = reason;
  if (reason.kind === "wins") {
    return plural(moves, { 1: "Wins the game", other: "Wins the game in # moves" });
  }
  if (reason.kind === "frees") {
    const card = cardNoun(reason.card);
    return plural(moves, { 1: `Frees the ${card}`, other: `Frees the ${card} in # moves` });
  }
  if (reason.kind === "clears") {
    const card = cardNoun(reason.filler);
    return plural(moves, {
      1: `Clears a column for the ${card}`,
      other: `Clears a column for the ${card} in # moves`,
    });
  }
  const card = cardNoun(reason.under);
  return plural(moves, {
    1: `Turns over the card under the ${card}`,
    other: `Turns over the card under the ${card} in # moves`,
  });
}

export const backToLabel = (move: number): string =>
  move > 0 ? t`Go back to move ${move}` : t`Go back to the start`;
