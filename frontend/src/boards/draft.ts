/** The draft that every format is parsed into, and the parsing of card names. */
import { type Card, makeCard, RANKS, SUITS } from "../engine";
import { BoardError, type ErrorLocation } from "./errors";
import { isLongerThan, MAX_CARD_LENGTH } from "./limits";

export const UNKNOWN = "??";
const SUIT_SYMBOLS = "♣♦♥♠♧♢♡♤";
const CARD = new RegExp(`^(10|[${RANKS}])([${SUITS}])$`, "i");

export interface CardSlot {
  /** A number below 52, even with two decks, or null if the card is unknown. */
  readonly card: Card | null;
  readonly isDown: boolean;
}

/** A board as it was written, not yet checked against a game. */
export interface BoardDraft {
  /** Each column lists its cards from the bottom of the pile to the top. */
  readonly columns: readonly (readonly CardSlot[])[];
  /** The height of each foundation, ordered as in `Position`, if the input stated them. */
  readonly foundations?: readonly number[];
  /** Each column's line number, in the formats that have a column on each line. */
  readonly lines?: readonly number[];
  /** Whether the board was read from a save of KPatience, whose rules allow no take-back. */
  readonly isKPatienceSave?: boolean;
  /** Whether the board was read from a link that forbids take-backs. */
  readonly linkForbidsTakeBacks?: boolean;
}

/** Turns suit symbols, wide letters and unusual spaces into ASCII, and drops invisible marks. */
export const normalizeText = (text: string): string =>
  text
    // One character at a time: on whole text, NFKC sorts combining marks in quadratic time.
    .replace(/\P{ASCII}/gu, (character) => character.normalize("NFKC"))
    .replace(/[♠-♧]/g, (symbol) => SUITS.charAt(SUIT_SYMBOLS.indexOf(symbol) % 4))
    // Variation selectors, which make a suit symbol an emoji or text, and zero-width spaces.
    .replace(/\ufe0e|\ufe0f|\u200b|\ufeff/g, "")
    .trim();

/** Parses "A", "10" or "t". "0", which stands for an empty foundation, gives 0. */
export const parseRank = (text: string): number =>
  RANKS.indexOf(text.toUpperCase().replace("10", "T")) + 1;

/** The card that "TH", "10h" or "10♥" names, or null if the word is not a card. */
export function parseCardName(word: string): Card | null {
  if (isLongerThan(word, MAX_CARD_LENGTH)) return null;
  const [, rank, suit] = CARD.exec(normalizeText(word)) ?? [];
  return rank && suit ? makeCard(parseRank(rank), SUITS.indexOf(suit.toUpperCase())) : null;
}

/** Returns null for the unknown card, "??". Throws a `BoardError` if the word is not a card. */
export function readCard(word: string, location: ErrorLocation): Card | null {
  const card = parseCardName(word);
  if (card === null && word !== UNKNOWN) throw new BoardError("bad_card", word, location);
  return card;
}

/** Joins each suit's foundation heights into one list. Within a suit, the higher comes first. */
export const sortedHeights = (suits: readonly (readonly number[])[]): number[] =>
  suits.flatMap((piles) => [...piles].sort((a, b) => b - a));
