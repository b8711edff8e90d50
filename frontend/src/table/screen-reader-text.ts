/**
 * What a screen reader hears. No face-down card is ever named. A card's "load" is the cards on top
 * of it, which move with it.
 */
import { msg, plural, t } from "@lingui/core/macro";
import { type Card, faceUp, isWon, type Position } from "../engine";
import { cardName, cardNoun, suitNoun } from "../language/cards";
import { gameTitle } from "../language/games";
import { currentLocale, type Noun, noun } from "../language/i18n";
import {
  cardAt,
  cardsIn,
  fittingSpots,
  foundationSuit,
  isFoundation,
  pilesOf,
  type Spot,
  type TableMove,
  topOf,
} from "./piles";

function pileNoun(position: Position, pile: number): Noun {
  if (!isFoundation(position, pile)) return noun(msg`column ${{ number: pile + 1 }}`);
  const suit = suitNoun(foundationSuit(position, pile));
  return noun(msg`${suit} foundation`);
}

const cardIn = (position: Position, spot: Spot): Noun => cardNoun(cardAt(position, spot) as Card);

/** Names a card together with its pile, such as "7 of clubs in column 3". */
function cardWithPile(position: Position, spot: Spot): Noun {
  const [card, pile] = [cardIn(position, spot), pileNoun(position, spot.pile)];
  return noun(msg`${card} in ${pile}`);
}

export function pileLabel(position: Position, index: number): string {
  const [pile, down] = [pileNoun(position, index), position.columns[index]?.down];
  if (!down) return pile.plain;
  return t`${pile}, ${plural(down, { one: "# card", other: "# cards" })} face down`;
}

export function emptySlotLabel(position: Position, pile: number): string {
  if (!isFoundation(position, pile)) return t`Empty column ${{ number: pile + 1 }}`;
  const suit = suitNoun(foundationSuit(position, pile));
  return t`Empty ${suit} foundation`;
}

export function cardLabel(position: Position, spot: Spot, movable: boolean): string {
  const load = topOf(position, spot.pile).index - spot.index;
  return [
    cardIn(position, spot).plain,
    pileNoun(position, spot.pile).plain,
    load > 0 ? plural(load, { one: "carrying # card", other: "carrying # cards" }) : t`top card`,
    ...(movable ? [t`can move`] : []),
  ].join(", ");
}

/**
 * Read after a card's label: the cards on top of it or, if there are none, those that fit on it.
 */
export function spotDescription(position: Position, spot: Spot): string {
  const load = cardsIn(position, spot.pile).slice(spot.index + 1);
  if (load.length > 0) return t`Carries ${{ cards: load.map(cardName).join(", ") }}.`;
  const fitting = fittingSpots(position, spot).map((fit) => cardWithPile(position, fit).plain);
  if (fitting.length === 0) return "";
  return t`Takes ${{ cards: new Intl.ListFormat(currentLocale(), { type: "disjunction" }).format(fitting) }}.`;
}

export function hintAnnouncement(position: Position, { from, to }: TableMove): string {
  const [card, top] = [cardWithPile(position, from), topOf(position, to)];
  const onCard = top.index >= 0 && !isFoundation(position, to);
  const place = onCard ? cardWithPile(position, top) : pileNoun(position, to);
  return t`Move ${card} to ${place}.`;
}

export function dealAnnouncement({ variant, columns }: Position): string {
  const [game, count] = [gameTitle(variant.key), columns.length];
  return t`${game} dealt in ${plural(count, { one: "# column", other: "# columns" })}.`;
}

function movedCardsText(card: Noun, load: number, pile: Noun): string {
  if (load === 0) return t`${card} to ${pile}.`;
  return t`${card} with ${plural(load, { one: "# card", other: "# cards" })} to ${pile}.`;
}

/** Says which cards moved and which turned over, after a move, an undo or several of them. */
export function changeAnnouncement(before: Position, after: Position): string {
  const shown = new Set(pilesOf(before).flatMap(faceUp));
  const moved: string[] = [];
  const turned: string[] = [];
  pilesOf(after).forEach((column, index) => {
    const had = cardsIn(before, index);
    const [first, ...rest] = faceUp(column).filter((card) => !had.includes(card));
    const pile = pileNoun(after, index);
    if (first !== undefined) moved.push(movedCardsText(cardNoun(first), rest.length, pile));
    const fresh = faceUp(column).filter((card) => !shown.has(card));
    turned.push(...fresh.map(cardNoun).map((card) => t`Turned over ${card} in ${pile}.`));
    if (had.length > 0 && column.cards.length === 0) turned.push(t`Nothing is left in ${pile}.`);
  });
  return [...moved, ...turned, ...(isWon(after) ? [t`Every card is home.`] : [])].join(" ");
}
