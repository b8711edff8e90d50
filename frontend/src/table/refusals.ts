/** Says which rule forbids a move that the player has tried. */
import { t } from "@lingui/core/macro";
import {
  ACE,
  type Card,
  fits,
  foundationFor,
  KING,
  type Position,
  rankOf,
  type Variant,
} from "../engine";
import { cardNoun } from "../language/cards";
import { gameName } from "../language/games";
import { capitalised } from "../language/i18n";
import { cardAt, isFoundation, type Spot, topOf } from "./piles";
import type { MoveRefusal } from "./types";

/**
 * Why the card at `from` may not go to the pile `to`. Without `to`, as for a tap, why it may go
 * nowhere. A face-down card is never named.
 */
export function explainRefusal(position: Position, from: Spot, to?: number): MoveRefusal {
  const { variant, columns } = position;
  if (from.index < (columns[from.pile]?.down ?? 0)) {
    return { text: t`A face-down card cannot move. It turns over when no card is left on it.` };
  }
  if (isFoundation(position, from.pile) && !variant.allowsTakeBack) {
    const game = gameName(variant.key);
    return { text: t`In ${game}, a card cannot come back from a foundation.` };
  }
  const moved = cardAt(position, from) as Card;
  const card = cardNoun(moved);
  if (to === undefined) {
    const text = capitalised(t`The ${card} has nowhere to go.`);
    return { text, detail: ruleAgainstEveryMove(position, from) };
  }
  if (isFoundation(position, to)) {
    const text = capitalised(t`The ${card} cannot go to a foundation yet.`);
    if (foundationFor(position, moved) >= 0) return { text, detail: lastCardRule() };
    return {
      text,
      detail: t`A foundation starts with an Ace, and goes up one rank at a time in the same suit.`,
    };
  }
  const top = cardAt(position, topOf(position, to));
  if (top === undefined) return { text: t`Only a King can go to an empty column.` };
  const parent = cardNoun(top);
  const text = capitalised(t`The ${card} cannot go on the ${parent}.`);
  const ranks = [rankOf(moved), rankOf(top)];
  const wrapsAround = ranks.includes(ACE) && ranks.includes(KING);
  if (wrapsAround)
    return { text, detail: t`The Ace is the lowest card, and the King the highest.` };
  return { text, detail: buildingRule(variant) };
}

const lastCardRule = (): string => t`Only the last card of a column can go to a foundation.`;

/** Of the rules that hold a card in place, the one that the player most likely overlooked. */
function ruleAgainstEveryMove(position: Position, from: Spot): string {
  const { variant, columns } = position;
  const card = cardAt(position, from) as Card;
  const isNextOnFoundation =
    !isFoundation(position, from.pile) && foundationFor(position, card) >= 0;
  if (isNextOnFoundation) return lastCardRule();
  const hasNoParent = rankOf(card) === KING && !variant.definition.parent_ranks.includes(-1);
  if (hasNoParent) return t`A King needs an empty column, and there is none.`;
  // No column accepts the card, so a face-up card that it fits is covered, or in its own column.
  const fitsUnavailableCard = columns.some(({ cards, down }) =>
    cards.slice(down).some((other) => fits(variant, card, other)),
  );
  const rule = buildingRule(variant);
  if (!fitsUnavailableCard) return rule;
  const condition = t`That card must be the last one of another column.`;
  return t({
    message: `${rule} ${condition}`,
    comment: "Two whole sentences, one after the other.",
  });
}

function buildingRule({ key, definition }: Variant): string {
  const game = gameName(key);
  if (definition.parent_ranks.includes(-1))
    return t`In ${game}, a card goes on the next higher or the next lower card of its own suit.`;
  if (definition.parent_suit === "same")
    return t`In ${game}, a card goes on the next higher card of its own suit.`;
  if (definition.parent_suit === "any other")
    return t`In ${game}, a card goes on the next higher card of any suit but its own.`;
  return t`In ${game}, a card goes on the next higher card of the other colour.`;
}
