/** Finds a card that an edit would put on the board once too often, and the ways to mend that. */
import { t } from "@lingui/core/macro";
import { foundationCards, type InputBoard } from "../../boards";
import type { Card } from "../../engine";
import { cardNoun } from "../../language/cards";
import { type EditorCursor, pilesWith, slotsOf, withCard } from "./editing";

/** An offer to put a card where the player wants it, by taking it from where it is. */
export interface SwapOffer {
  /** Where the card is now. */
  readonly from: EditorCursor;
  /** False if no named card goes the other way. That place is then left with an unknown card. */
  readonly isExchange: boolean;
  /** Makes the swap. */
  readonly apply: (board: InputBoard) => InputBoard;
}

/**
 * If the edit from `before` to `after` adds one copy too many of a card, returns a message that
 * says where the card already is. Otherwise returns null.
 */
export function duplicateCardMessage(before: InputBoard, after: InputBoard): string | null {
  const isExtra = (face: Card) =>
    pilesWith(after, face).length > Math.max(after.variant.decks, pilesWith(before, face).length);
  const named = [
    ...foundationCards(after).flat(),
    ...after.columns.flat().flatMap(({ card }) => card ?? []),
  ];
  const extra = [...new Set(named)].find(isExtra);
  if (extra === undefined) return null;
  const [card, column] = [cardNoun(extra), (pilesWith(before, extra)[0] ?? 0) + 1];
  return column > before.columns.length
    ? t`The ${card} is already on a foundation.`
    : t`The ${card} is already in column ${column}.`;
}

/** One offer for each column that holds `card`, which the player has tried to put at `to`. */
export function swapOffers(board: InputBoard, to: EditorCursor, card: Card): SwapOffer[] {
  const replaced = to.isGap ? null : (slotsOf(board, to.pile)[to.index]?.card ?? null);
  return board.columns.flatMap((slots, pile) => {
    const index = slots.map((slot) => slot.card).lastIndexOf(card);
    if (index < 0) return [];
    const from = { pile, index };
    const apply = (target: InputBoard) => withCard(withCard(target, from, replaced), to, card);
    return [{ from, isExchange: replaced !== null, apply }];
  });
}
