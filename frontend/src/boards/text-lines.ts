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
  /** The whole line after `foldCharacters`. */
  readonly folded: string;
  /** Those after the label or the pile's name. For headings, one for each, in number order. */
  readonly words: readonly LineWord[];
  readonly label?: LineLabel;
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
  const lineOf = (kind: LineKind, words: LineWord[] = []) => ({ number, kind, folded, words });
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
  if (headings) return lineOf("headings", headings);
  const label = labelOf(typed, folded);
  const words = label ? wordsOf(typed, folded, label.word.end) : allWords;
  const line = { ...lineOf("cards", words), label };
  const hasColumnLabel = label !== undefined && label.style !== "bare";
  const isAThirdCards = filledWords(line).length <= 3 * cardCount(words);
  return hasColumnLabel || isAThirdCards ? line : { ...line, kind: "prose" };
}

const wordAt = (typed: readonly string[], start: number, end: number): LineWord => ({
  text: typed.slice(start, end).join(""),
  start,
  end,
});

const wordsOf = (typed: readonly string[], folded: string, from: number): LineWord[] =>
  [...folded.slice(from).matchAll(WORD)].map(({ 0: word, index }) => ({
    ...wordAt(typed, from + index, from + index + word.length),
    isCardLike: isCardLike(word),
    isPlaceholder: PLACEHOLDER.test(word),
  }));

function labelOf(typed: readonly string[], folded: string): LineLabel | undefined {
  const [whole, indent = "", name, digits, punctuation] = LABEL.exec(folded) ?? [];
  if (!whole) return undefined;
  const word = wordAt(typed, indent.length, whole.length);
  if (!digits) return { word, style: "column" };
  const numberStyle = punctuation ? "punctuated" : "bare";
  return { word, number: Number(digits), style: name ? "column" : numberStyle };
}

/** The line's headings in number order, if its numbers run from 0 or 1 and skip none. */
function headingsIn(folded: string, words: readonly LineWord[]): LineWord[] | null {
  const numbered: { number: number; word: LineWord }[] = [];
  let previous: LineWord | undefined;
  for (const word of words) {
    const digits = HEADING.exec(folded.slice(word.start, word.end))?.[1];
    if (digits) {
      // In "Column 3", the heading begins at the word before the number.
      const { start } =
        previous && folded.slice(previous.end, word.start) === " " ? previous : word;
      numbered.push({ number: Number(digits), word: { ...word, start } });
    }
    previous = digits ? undefined : word;
  }
  numbered.sort((a, b) => a.number - b.number);
  const lowest = numbered[0]?.number ?? 0;
  if (numbered.length < MIN_HEADINGS || lowest > 1) return null;
  const isConsecutive = numbered.every(({ number }, at) => number === lowest + at);
  const hasCard = words.some(({ text }) => parseSlot(text)); // as in "1: 2C 3D 4C"
  return isConsecutive && !hasCard ? numbered.map(({ word }) => word) : null;
}
