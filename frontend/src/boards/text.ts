/** Parses text with one column on each line: PySol and fc-solve boards, and numbered printouts. */
import { RANKS, rankOf, SUITS, suitOf, type Variant } from "../engine";
import {
  type BoardDraft,
  type CardSlot,
  normalizeText,
  parseCardName,
  parseRank,
  readCard,
  sortedHeights,
  UNKNOWN,
} from "./draft";
import { BoardError, type ErrorLocation } from "./errors";

const FOUNDATIONS = /^found(?:ation)?s? ?:/i;
/** What may begin a column: "3:", "3)", "3." or a bare ":". "3.5" is a number, not a label. */
const LABEL = /^(?:(\d{1,2}) ?(?:[:)]|\.(?!\d+$))|:)/;
/** A foundation's suit and top rank, as in "H-5", or "H-0" if it is empty. */
const HEIGHT = new RegExp(`^([${SUITS}])-(10|[0${RANKS}])$`, "i");
/** A card, or a mistyped one such as "1O" or "7X". */
const CARD_LIKE = new RegExp(`^[<-]?(?:\\d\\d?[a-z]|[${RANKS}][${SUITS}]|\\?\\?)>?$`, "i");

export type NumberedLine = readonly [number: number, text: string];

export const isFoundations = (line: string): boolean => FOUNDATIONS.test(normalizeText(line));

/** Whether the line is labelled as column 1. */
export const isNumberedFirst = (line: string): boolean =>
  LABEL.exec(normalizeText(line))?.[1] === "1";

/** Whether the line has a column's label, or at least a third of its words look like cards. */
export function isColumn(line: string): boolean {
  const text = normalizeText(line);
  const words = wordsOf(text);
  const cards = words.filter((word) => CARD_LIKE.test(word)).length;
  return LABEL.test(text) || (words.length > 0 && words.length <= 3 * cards);
}

export function parseText(variant: Variant, written: readonly NumberedLine[]): BoardDraft {
  const columns: CardSlot[][] = [];
  const lines: number[] = [];
  let foundations: number[] | undefined;
  let isNumbered = false;
  for (const [line, raw] of written) {
    const text = normalizeText(raw);
    if (FOUNDATIONS.test(text)) {
      foundations = heightsOf(variant, wordsOf(text.replace(FOUNDATIONS, "")), line);
      continue;
    }
    const column = columns.length + 1;
    const number = LABEL.exec(text)?.[1];
    // The first column decides whether every column must have a number, or none may.
    if (column === 1) isNumbered = number !== undefined;
    const isMisnumbered = isNumbered ? Number(number) !== column : number !== undefined;
    if (isMisnumbered) {
      throw new BoardError("column_number", "", { line, column: isNumbered ? column : 1 });
    }
    columns.push(wordsOf(text.replace(LABEL, "")).map((word) => slotOf(word, { line, column })));
    lines.push(line);
  }
  // Numbered printouts list the top card first, unless their face-down cards show otherwise.
  if (isNumbered && !columns.some(isBottomFirst)) {
    for (const slots of columns) slots.reverse();
  }
  return { columns, foundations, lines };
}

const isBottomFirst = (slots: readonly CardSlot[]) => slots[0]?.isDown && !slots.at(-1)?.isDown;

/** Splits a line into words. Face-down cards need no spaces: "<QC><KD>", or "-KD-QC". */
const wordsOf = (text: string): string[] =>
  (text.replaceAll(">", "> ").match(/[^ \t,;|]+/g) ?? []).flatMap((word) =>
    word.startsWith("-") ? word.split(/(?=-)/) : [word],
  );

function slotOf(word: string, location: ErrorLocation): CardSlot {
  // A face-down card is written as "<QD>" or "-QD".
  const marked = /^(?:<([^>]+)>|-([^-]+))$/.exec(word);
  const name = marked?.[1] ?? marked?.[2] ?? word;
  return { card: readCard(name, location), isDown: marked !== null || name === UNKNOWN };
}

/** A foundation is written as "H-5", or as its top card, "5H". One left out is empty. */
function heightsOf({ decks }: Variant, words: readonly string[], line: number): number[] {
  const suits: number[][] = [[], [], [], []];
  for (const word of words) {
    const [, letter, rank] = HEIGHT.exec(word) ?? [];
    const card = parseCardName(word);
    const suit = card === null ? SUITS.indexOf(letter?.toUpperCase() ?? "?") : suitOf(card);
    const piles = suits[suit];
    if (!piles || piles.length === decks) throw new BoardError("bad_foundations", word, { line });
    piles.push(card === null ? parseRank(rank as string) : rankOf(card));
  }
  return sortedHeights(
    suits.map((piles) => Array.from({ length: decks }, (_, at) => piles[at] ?? 0)),
  );
}
