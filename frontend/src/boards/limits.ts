/** The size limits of the readers. games/boards/limits.py has the same ones. */

/** Characters in one board, or in one JSON array of boards. */
export const MAX_CHARACTERS = 1_000_000;
/** Characters in a link or a line of a text board. JSON and XML may be all on one line. */
export const MAX_LINE_LENGTH = 10_000;
/** More columns than this are refused before any of their cards is read. */
export const MAX_COLUMNS = 20;
/** Cards in one column of a JSON board, or rows of a table: two whole decks. */
export const MAX_CARDS = 104;
/** Words in a text board: its cards, and any remarks beside them. */
export const MAX_WORDS = 2000;
/** Lines of other text in a row that are remembered. Any more are skipped. */
export const MAX_TITLE_LINES = 1000;
/** Characters in the name of one card. */
export const MAX_CARD_LENGTH = 20;
export const MAX_JSON_DEPTH = 100;
/** Characters from one "<" of a KPatience save to the next. */
export const MAX_TAG_LENGTH = 1000;

/** Counts code points, as Python does, where `length` would count an emoji twice. */
export const characterCount = (text: string): number =>
  text.replace(/[\ud800-\udbff][\udc00-\udfff]/g, "_").length;

export const isLongerThan = (text: string, limit: number): boolean =>
  text.length > limit && characterCount(text) > limit;

/** The first `count` code points, each of which takes at most two units of `length`. */
export const firstCharacters = (text: string, count: number): string =>
  text.length <= count ? text : [...text.slice(0, 2 * count)].slice(0, count).join("");
