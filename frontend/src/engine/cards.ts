/**
 * A card is its index in the unshuffled pack: AC AD AH AS 2C … KS, and again from 52 for a second
 * deck. The two copies of a card have different numbers, because the table must tell them apart to
 * animate them.
 */
export type Card = number;

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const ACE = 1;
export const KING = 13;

/** The card's "face": its number in the first deck, 0 to 51, which both copies share. */
export const faceOf = (card: Card): Card => card % 52;

/** From 1 for an Ace to 13 for a King. */
export const rankOf = (card: Card): number => (faceOf(card) >> 2) + 1;

/** An index into `SUITS`. */
export const suitOf = (card: Card): number => card & 3;

export const isRed = (card: Card): boolean => suitOf(card) === 1 || suitOf(card) === 2;

export const makeCard = (rank: number, suit: number): Card => (rank - 1) * 4 + suit;

/** The card in notation: "TH". */
export const formatCard = (card: Card): string =>
  RANKS.charAt(rankOf(card) - 1) + SUITS.charAt(suitOf(card));
