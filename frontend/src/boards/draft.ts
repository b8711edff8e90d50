/** What every form is parsed into, before any of it is checked against a game. */
import { type Card, makeCard, RANKS, SUITS } from "../engine";
import { BoardError, type ErrorLocation } from "./errors";

export const UNKNOWN = "??";
const SIGNS = "♣♦♥♠♧♢♡♤";
const CARD = new RegExp(`^(10|[${RANKS}])([${SUITS}])$`, "i");

export interface CardSlot {
  /** Below 52, or null if it is unknown. */
  readonly card: Card | null;
  readonly isDown: boolean;
}

export interface BoardDraft {
  /** Each from the bottom of its pile to the top. */
  readonly columns: readonly (readonly CardSlot[])[];
  /** Heights in the order of a `Position`, if they were stated. */
  readonly foundations?: readonly number[];
  /** The line of each column, if it has one to itself. */
  readonly lines?: readonly number[];
}

/** Without suit signs, wide letters, odd spaces and invisible marks. */
export const normalizeText = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/[♠-♧]/g, (sign) => SUITS.charAt(SIGNS.indexOf(sign) % 4))
    .replace(/\ufe0e|\ufe0f|\u200b|\ufeff/g, "")
    .trim();

/** From "A", "10" or "t". It is 0 for "0", an empty foundation. */
export const parseRank = (text: string): number =>
  RANKS.indexOf(text.toUpperCase().replace("10", "T")) + 1;

/** The card that "TH", "10h" or "10♥" names. */
export function parseCardName(word: string): Card | null {
  const [, rank, suit] = CARD.exec(normalizeText(word)) ?? [];
  return rank && suit ? makeCard(parseRank(rank), SUITS.indexOf(suit.toUpperCase())) : null;
}

export function readCard(word: string, place: ErrorLocation): Card | null {
  const card = parseCardName(word);
  if (card === null && word !== UNKNOWN) throw new BoardError("bad_card", word, place);
  return card;
}

/** The heights of each suit in turn, the higher of two first. */
export const sortedHeights = (suits: readonly (readonly number[])[]): number[] =>
  suits.flatMap((piles) => [...piles].sort((a, b) => b - a));
