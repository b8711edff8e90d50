/** Parses the name of one card, with the marks that say that it is face down. */
import { type Card, makeCard, RANKS, SUITS } from "../engine";
import { foldCharacters, inCapitals, normalizeText } from "./characters";
import type { CardSlot } from "./draft";
import { BoardError, type ErrorLocation } from "./errors";
import { isLongerThan, MAX_CARD_LENGTH } from "./limits";

export const UNKNOWN = "??";
/** Each suit's symbols, in the order of `SUITS`. */
const SYMBOLS_BY_SUIT = ["♣♧", "♦♢◆◇", "♥♡❤", "♠♤"];
export const SUIT_SYMBOLS = SYMBOLS_BY_SUIT.join("");
const ENGLISH_RANKS = new Map([...RANKS].map((letter, at) => [letter, at + 1])).set("10", 10);
/**
 * The German, French and Russian letters. They are read only beside a suit symbol, because suit
 * letters differ between languages too: in French, "RC" is the King of hearts.
 */
const LOCAL_RANKS = new Map([
  ["B", 11],
  ["V", 11],
  ["D", 12],
  ["R", 13],
  ["\u0412", 11], // Cyrillic Ve
  ["\u0414", 12], // Cyrillic De
  ["\u041a", 13], // Cyrillic Ka
  ["\u0422", 1], // Cyrillic Te
  ["\u0410", 1], // the Cyrillic letter that looks like A
]);

/** A face-down card is "<QD>", "-QD", "*QD" or "QD*". Markdown may put a backslash before a star. */
const FACE_DOWN = /^(?:<(.+)>|-+(.+)|\\?\*(.+)|(.+?)\\?\*)$/u;
const ONLY_STARS = /^(?:\\?\*){1,3}$/;
/**
 * A card, a mistyped one such as "1O", "7X" or "H♥", or one in a notation that is not read, such
 * as "H7". It may have face-down marks.
 */
const CARD_SHAPES = [
  "\\d\\d?[A-Z]",
  `[${RANKS}BDVR][${SUITS}]`,
  `[${SUITS}](?:10|[${RANKS}])`,
  `.{0,2}[${SUIT_SYMBOLS}].{0,3}`,
  "XX|[?*]{1,2}",
];
const CARD_LIKE = new RegExp(`^[-<*\\\\]{0,4}(?:${CARD_SHAPES.join("|")})[>*\\\\]{0,2}$`);

interface CardName {
  readonly card: Card;
  /** The rank as it was written, in capitals. */
  readonly rankLetter: string;
}

/** The suit that a capital letter or a symbol names. */
export function parseSuit(sign: string): number | null {
  const suit = SYMBOLS_BY_SUIT.findIndex((symbols, at) => [SUITS[at], ...symbols].includes(sign));
  return suit < 0 ? null : suit;
}

/** The card that "TH", "10h", "10♥", "♥10" or "D♥" names, or null if the word is not a card. */
export const parseCardName = (word: string): Card | null => parseName(word)?.card ?? null;

/** How a card, which may be marked as face down, spells its rank. It is "" for other words. */
export const rankLetterOf = (word: string): string =>
  parseName(splitMarks(word).name)?.rankLetter ?? "";

/** Returns null for the unknown card, "??". Throws a `BoardError` if the word is not a card. */
export function readCard(word: string, location: ErrorLocation): Card | null {
  const card = parseCardName(word);
  if (card === null && word !== UNKNOWN) throw new BoardError("bad_card", word, location);
  return card;
}

/** A card of a text board, which may be marked as face down. Null if the word is not a card. */
export function parseSlot(word: string): CardSlot | null {
  const { name, isMarked } = splitMarks(word);
  if (name === UNKNOWN) return { card: null, isDown: true };
  const card = parseCardName(name);
  return card === null ? null : { card, isDown: isMarked };
}

/** Whether a word of folded text was probably meant as a card, even if it is mistyped. */
export const isCardLike = (word: string): boolean => CARD_LIKE.test(word);

function parseName(word: string): CardName | null {
  if (isLongerThan(word, MAX_CARD_LENGTH)) return null;
  const name = inCapitals(normalizeText(word));
  if (name.length < 2) return null;
  const isSuitFirst = SUIT_SYMBOLS.includes(name.charAt(0));
  const sign = isSuitFirst ? name.charAt(0) : name.slice(-1);
  const rankLetter = isSuitFirst ? name.slice(1) : name.slice(0, -1);
  const localRank = SUIT_SYMBOLS.includes(sign) ? LOCAL_RANKS.get(rankLetter) : undefined;
  const [rank, suit] = [ENGLISH_RANKS.get(rankLetter) ?? localRank, parseSuit(sign)];
  return rank === undefined || suit === null ? null : { card: makeCard(rank, suit), rankLetter };
}

/** The word without its face-down marks, and whether it had any. */
function splitMarks(word: string): { name: string; isMarked: boolean } {
  if (isLongerThan(word, MAX_CARD_LENGTH)) return { name: "", isMarked: false };
  const plain = normalizeText(foldCharacters(word));
  if (ONLY_STARS.test(plain)) return { name: UNKNOWN, isMarked: true };
  const marked = FACE_DOWN.exec(plain)?.slice(1).find(Boolean);
  return { name: marked ?? plain, isMarked: marked !== undefined };
}
