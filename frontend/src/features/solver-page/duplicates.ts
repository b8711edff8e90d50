/** Finds a card that an edit would put on the board once too often, and the ways to mend that. */
import { t } from "@lingui/core/macro";
import { foundationCards, type InputBoard } from "../../boards";
import type { Card } from "../../engine";
import { cardNoun } from "../../language/cards";
import { type EditorCursor, pilesWith, slotsOf, withCard, withFoundationHeight } from "./editing";

/** An offer to put a card where the player wants it, by taking it from where it is. */
export interface SwapOffer {
  /** Where the card is now. */
  readonly from: EditorCursor;
  /** False if no named card goes the other way. That place is then left with an unknown card. */
  readonly isExchange: boolean;
  /** Makes the swap. */
  readonly apply: (board: InputBoard) => InputBoard;
}

/** Why a card was not accepted, and the ways to have it there all the same. */
export interface CardRefusal {
  readonly message: string;
  readonly offers: readonly SwapOffer[];
}

/**
 * If the edit from `before` to `after` adds one copy too many of a card, returns a message that
 * says where the card already is. Otherwise returns null.
 */
export function duplicateCardMessage(before: InputBoard, after: InputBoard): string | null {
  const [extra] = extraCards(before, after);
  if (extra === undefined) return null;
  const [card, column] = [cardNoun(extra), (pilesWith(before, extra)[0] ?? 0) + 1];
  return column > before.columns.length
    ? t`The ${card} is already on a foundation.`
    : t`The ${card} is already in column ${column}.`;
}

/** One offer for each column that holds `card`, which the player has tried to put at `to`. */
export function swapOffers(board: InputBoard, to: EditorCursor, card: Card): SwapOffer[] {
  const replaced = to.isGap ? null : (slotsOf(board, to.pile)[to.index]?.card ?? null);
  return placesOf(board, card).map((from) => ({
    from,
    isExchange: replaced !== null,
    apply: (target) => withCard(withCard(target, from, replaced), to, card),
  }));
}

/**
 * The same for a foundation that the player has tried to make `height` cards tall. If more than one
 * of its cards is in a column, the height is the likelier mistake, and there is no offer.
 */
export function foundationOffers(
  board: InputBoard,
  foundation: number,
  height: number,
): SwapOffer[] {
  const [card, ...others] = extraCards(board, withFoundationHeight(board, foundation, height));
  if (card === undefined || others.length > 0) return [];
  return placesOf(board, card).map((from) => ({
    from,
    isExchange: false,
    apply: (target) => withFoundationHeight(withCard(target, from, null), foundation, height),
  }));
}

/** The cards of which the edit from `before` to `after` adds one copy too many. */
function extraCards(before: InputBoard, after: InputBoard): Card[] {
  const isExtra = (face: Card) =>
    pilesWith(after, face).length > Math.max(after.variant.decks, pilesWith(before, face).length);
  const named = [
    ...foundationCards(after).flat(),
    ...after.columns.flat().flatMap(({ card }) => card ?? []),
  ];
  return [...new Set(named)].filter(isExtra);
}

/** The card's highest place in each column that holds it. */
const placesOf = ({ columns }: InputBoard, card: Card): EditorCursor[] =>
  columns.flatMap((slots, pile) => {
    const index = slots.map((slot) => slot.card).lastIndexOf(card);
    return index < 0 ? [] : [{ pile, index }];
  });
