/** Tells a title above a text board from a line that was meant as a board. */
import { MAX_COLUMNS, MAX_TITLE_LINES } from "./limits";
import { type InputLine, InputSection } from "./section";
import type { TextLine } from "./text-lines";

/** Holds the lines between boards, until what follows shows whether they are a title. */
export class LooseLines {
  #prose: InputSection[] = [];
  #emptyRows: TextLine[] = [];
  /** Whether the last board was a deal number, a link, JSON or XML, which have no title. */
  #isInList = false;
  /** Whether a blank line has come since the last board. */
  #hasSeenBlankLine = false;

  *add(line: InputLine, textLine: TextLine): Generator<InputSection> {
    if (textLine.kind === "emptyRow") {
      this.#emptyRows = [...this.#emptyRows.slice(-MAX_COLUMNS), textLine];
      return;
    }
    this.#emptyRows = [];
    if (textLine.kind === "blank") {
      this.#hasSeenBlankLine = true;
      return;
    }
    const section = new InputSection("reference", line.number, true);
    section.add(line);
    if (this.#isInList && !this.#hasSeenBlankLine) yield section;
    else if (this.#prose.length < MAX_TITLE_LINES) this.#prose.push(section);
  }

  /** Yields the lines that are errors, given the section after them, if there is one. */
  *endAt(section?: InputSection): Generator<InputSection> {
    if (section?.textBoard) {
      for (const row of this.#emptyRows) section.textBoard.add(row);
    } else if (this.#isInList || (section && !section.mayBeRemainder)) {
      yield* this.#prose; // In a list of deals, each line gets an answer.
    } else {
      yield* this.#prose.slice(0, 1);
    }
    [this.#prose, this.#emptyRows, this.#hasSeenBlankLine] = [[], [], false];
    this.#isInList = section !== undefined && !section.textBoard;
  }
}
