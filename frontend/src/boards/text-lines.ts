/** Splits one line of a text board into words, and tells what kind of line it is. */
import { isCardLike, parseSlot } from "./card-names";
import { foldCharacters, withoutZeroWidth } from "./characters";

type LineKind =
  | "blank" // nothing, or a rule such as "-----" or "| --- | --- |"
  | "emptyRow" // only separators, such as ",,,"
  | "foundations" // "Foundations: H-0 C-A"
  | "otherPile" // a pile that none of our games has, such as "Talon: 4H 2C"
  | "order" // "Top card first"
  | "headings" // "1 2 3 4 5 6 7" or "C1;C2;C3;…"
  | "cards"
  | "prose"; // anything else

/** Face-down cards need no separator between them: "<QC><KD>", or "-KD-QC". */
const WORD = /-+[^ \t,;|">-]*|[^ \t,;|">]+>?|>/g;
/** What people put in an empty cell, or write for an empty column. */
const PLACEHOLDER = /^(?:-+|\.)$/;
const SEPARATORS_ONLY = /^[ \t,;|"]*$/;
const RULE = /^[-=+_:. \t,;|"]*$/;
const PILE_NAME = /^[ \t|"]*(?:(FOUND(?:ATION)?S?)|TALON|STOCK|WASTE|FREE ?CELLS)"? ?[:\t,;|]/;
const ORDER = /^[ \t|"]*(?:TOP|BOTTOM) CARD FIRST[.: \t,;|"]*$/;
const COLUMN_WORD = String.raw`(?:COL(?:UMNA?|UNA|ONNE)?|PILE|SPALTE|СТОЛБЕЦ)\.? ?|C(?=\d+:)`;
/**
 * What may begin a column: a bare ":", or a number as in "3:", "3)", "3.", "3" and "Column 3:".
 * "3.5" is a number, not a label.
 */
const LABEL = new RegExp(
  String.raw`^([ \t|"]*)(?::|(${COLUMN_WORD})?(\d\d?)(?:( ?[:)]|\.(?!\d+ *$))|(?=[ \t,;|"]|$)))`,
);
const HEADING = /^\D{0,12}(\d{1,2})\D{0,3}$/;
const MIN_HEADINGS = 4;
const MAX_SKIPPED_HEADINGS = 3;

export interface LineWord {
  /** As it was typed. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly isCardLike?: boolean;
  readonly isPlaceholder?: boolean;
}

interface LineLabel {
  readonly word: LineWord;
  readonly number?: number;
  /** ":" and "Column 3" can only begin a column. "3:" usually does. "3" may number a row. */
  readonly style: "column" | "punctuated" | "bare";
}

export interface TextLine {
  readonly number: number;
  readonly kind: LineKind;
  /** The line's characters. */
  readonly typed: readonly string[];
  /** The whole line after `foldCharacters`. */
  readonly folded: string;
  /** Those after the label or the pile's name. For headings, one for each, in number order. */
  readonly words: readonly LineWord[];
  readonly label?: LineLabel;
  /** In headings, the first column whose number is left out. */
  readonly skippedColumn?: number;
}

export const cardCount = (words: readonly LineWord[]): number =>
  words.filter((word) => word.isCardLike).length;

export const filledWords = ({ words }: TextLine): LineWord[] =>
  words.filter((word) => !word.isPlaceholder);

export const indentOf = ({ folded }: TextLine): number => folded.search(/[^ ]|$/);

/** A first line must be mostly cards, because a title may have a word like "as" or "2d". */
export function canBeginBoard(line: TextLine): boolean {
  const { kind, label, words } = line;
  if (kind !== "cards") return kind !== "blank" && kind !== "emptyRow" && kind !== "prose";
  if (label && label.style !== "bare") {
    const isFirstColumn = [":", "1:"].includes(label.word.text);
    return isFirstColumn || cardCount(words) > 0 || filledWords(line).length === 0;
  }
  return 2 * cardCount(words) > filledWords(line).length;
}

export function readLine(number: number, written: string): TextLine {
  const visible = withoutZeroWidth(written);
  const [typed, folded] = [[...visible], foldCharacters(visible)];
  const lineOf = (kind: LineKind, words: LineWord[] = []) => ({
    number,
    kind,
    typed,
    folded,
    words,
  });
  if (SEPARATORS_ONLY.test(folded)) return lineOf(/[^ ]/.test(folded) ? "emptyRow" : "blank");
  if (RULE.test(folded) && /[-=+_].*[-=+_]/.test(folded)) return lineOf("blank");
  if (ORDER.test(folded)) return lineOf("order");
  const pile = PILE_NAME.exec(folded);
  if (pile) {
    const line = lineOf("foundations", wordsOf(typed, folded, pile[0].length));
    if (pile[1]) return line;
    const isEmpty = filledWords(line).every(({ text }) => text === "0");
    return { ...line, kind: isEmpty ? "blank" : "otherPile" };
  }
  const allWords = wordsOf(typed, folded, 0);
  const headings = headingsIn(folded, allWords);
  if (headings) {
    const sorted = [...headings].sort(([a], [b]) => a - b);
    const first = Math.min(1, ...headings.keys());
    const skippedAt = sorted.findIndex(([heading], at) => heading !== first + at);
    const inOrder = sorted.map(([, word]) => word);
    return {
      ...lineOf("headings", inOrder),
      skippedColumn: skippedAt < 0 ? undefined : skippedAt + 1,
    };
  }
  const label = labelOf(typed, folded);
  const words = label ? wordsOf(typed, folded, label.word.end) : allWords;
  const line = { ...lineOf("cards", words), label };
  const hasColumnLabel = label !== undefined && label.style !== "bare";
  // A row may have remarks beside its cards, so one word in three is enough.
  const hasEnoughCards = filledWords(line).length <= 3 * cardCount(words);
  return hasColumnLabel || hasEnoughCards ? line : { ...line, kind: "prose" };
}

const wordsOf = (typed: readonly string[], folded: string, from: number): LineWord[] =>
  Array.from(folded.slice(from).matchAll(WORD), ({ 0: word, index }) => ({
    text: typed.slice(from + index, from + index + word.length).join(""),
    start: from + index,
    end: from + index + word.length,
    isCardLike: isCardLike(word),
    isPlaceholder: PLACEHOLDER.test(word),
  }));

function labelOf(typed: readonly string[], folded: string): LineLabel | undefined {
  const [whole, indent = "", name, digits, punctuation] = LABEL.exec(folded) ?? [];
  if (!whole) return undefined;
  const [start, end] = [indent.length, whole.length];
  const word = { text: typed.slice(start, end).join(""), start, end };
  if (!digits) return { word, style: "column" };
  const numberStyle = punctuation ? "punctuated" : "bare";
  return { word, number: Number(digits), style: name ? "column" : numberStyle };
}

/** The line's headings by their numbers, or null if it is not a line of headings. */
function headingsIn(folded: string, words: readonly LineWord[]): Map<number, LineWord> | null {
  const numbered: [number, LineWord][] = [];
  let previous: LineWord | undefined;
  for (const word of words) {
    const digits = HEADING.exec(folded.slice(word.start, word.end))?.[1];
    if (digits) {
      // In "Column 3", the heading begins at the word before the number.
      const { start } =
        previous && folded.slice(previous.end, word.start) === " " ? previous : word;
      numbered.push([Number(digits), { ...word, start }]);
    }
    previous = digits ? undefined : word;
  }
  const headings = new Map(numbered);
  if (numbered.length < MIN_HEADINGS || headings.size < numbered.length) return null;
  const isASequence = Math.max(...headings.keys()) <= headings.size + MAX_SKIPPED_HEADINGS;
  const hasCard = words.some(({ text }) => parseSlot(text)); // as in "1: 2C 3D 4C"
  return isASequence && !hasCard ? headings : null;
}
