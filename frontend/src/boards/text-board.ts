/** Collects the lines of one text board, and decides where it ends. */
import type { Variant } from "../engine";
import { MAX_CARDS, MAX_CHARACTERS, MAX_LINE_LENGTH, MAX_WORDS } from "./limits";
import { findTable, isUnmistakable } from "./table";
import { canBeginBoard, cardCount, type TextLine } from "./text-lines";

export class TextBoardLines {
  /** Lines past the size limits are counted, but not kept. */
  readonly lines: TextLine[] = [];
  /** The lines that hold cards, each of which is a column or a row of a table. */
  rowCount = 0;
  wordCount = 0;
  readonly #width: number;
  readonly #packSize: number;
  #size = 0;
  /** How many columns there are, if they run across. */
  #columnCount = 0;
  #cardCount = 0;
  #lastRow: TextLine | undefined;
  /** How many lines without cards have come since the last row. */
  #blankLines = 0;
  #hasFoundations = false;
  #isTable = false;
  #rowsChecked = 0;

  constructor({ faceDown, decks }: Variant) {
    this.#width = faceDown.length;
    this.#packSize = 52 * decks;
  }

  /** Whether the line has the next column's number, which alone looks like a deal number. */
  expectsNumber({ label }: TextLine): boolean {
    const last = this.#lastRow?.label;
    if (last?.style !== "bare" || label?.style !== "bare") return false;
    const isNext = last.number === this.rowCount && label.number === this.rowCount + 1;
    return isNext && this.rowCount < this.#width;
  }

  endsBefore(line: TextLine): boolean {
    const hasAllColumns = this.#columnCount >= this.#width;
    const hasAllCards = this.#cardCount >= this.#packSize;
    const isAfterBlank = this.#blankLines > 0;
    switch (line.kind) {
      case "foundations":
        return this.#hasFoundations && this.rowCount > 0;
      case "otherPile":
        return hasAllColumns && this.lines[0]?.kind === "otherPile";
      case "order":
      case "headings":
        return this.rowCount > 0;
      case "cards": {
        if (line.label?.number === 1) return hasAllColumns;
        // No row of a table has more cards than the one above it.
        const isLonger = cardCount(line.words) > cardCount(this.#lastRow?.words ?? []);
        return isAfterBlank && isLonger && this.#isKnownTable();
      }
    }
    if (!this.#isKnownTable()) return hasAllColumns;
    // A table has no fixed number of rows, so it may go on after one blank line.
    return hasAllCards || (isAfterBlank && line.kind !== "emptyRow");
  }

  add(line: TextLine): void {
    const { kind, words, label, folded } = line;
    if (kind === "cards" || kind === "prose") {
      const hasHeadings = this.lines.at(-1)?.kind === "headings";
      const isFirstRow = canBeginBoard(line) || (hasHeadings && cardCount(words) > 0);
      // This is a title, below the foundations or the headings.
      if (this.rowCount === 0 && !isFirstRow && !label) return;
      this.rowCount++;
      this.#columnCount++;
      this.#cardCount += cardCount(words);
      this.#lastRow = line;
      this.#blankLines = 0;
    } else if ((kind === "blank" || kind === "emptyRow") && this.rowCount > 0) {
      this.#blankLines++;
      if (kind === "emptyRow" && /[^ \t]/.test(folded)) this.#columnCount++;
    }
    this.#hasFoundations ||= kind === "foundations";
    this.#size += folded.length;
    this.wordCount += words.length;
    const isWithinLimits =
      this.rowCount <= MAX_CARDS && this.wordCount <= MAX_WORDS && this.#size <= MAX_CHARACTERS;
    if (kind !== "blank" && isWithinLimits) this.lines.push(line);
  }

  #isKnownTable(): boolean {
    // This is asked at many lines, so it skips text that is far larger than any real table.
    const isSmall = this.#size <= 2 * MAX_LINE_LENGTH && this.rowCount <= MAX_CARDS;
    if (!this.#isTable && isSmall && this.#rowsChecked < this.rowCount) {
      this.#rowsChecked = this.rowCount;
      const table = findTable(this.lines, this.#width);
      this.#isTable = table !== null && isUnmistakable(table);
    }
    return this.#isTable;
  }
}
