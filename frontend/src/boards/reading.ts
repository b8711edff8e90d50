/** The entry point of the readers. */
import type { Variant } from "../engine";
import { type Interpretation, onlyLegalBoard } from "./ambiguity";
import { BoardError, orBoardError } from "./errors";
import { parseItem, parseItems } from "./json";
import { parseSave } from "./kpatience";
import { MAX_CARDS, MAX_CHARACTERS, MAX_LINE_LENGTH, MAX_WORDS } from "./limits";
import { parseReference } from "./links";
import type { InputSection } from "./section";
import { splitSections } from "./splitting";
import { interpretText } from "./text";
import type { InputBoard } from "./validation";

export interface ReadResult {
  readonly found: InputBoard | BoardError;
  /** The line of the error, or else the line where the board begins. */
  readonly line: number;
  /** The board's number, from 1, if it is one of several in a JSON array. */
  readonly item?: number;
}

/** A board that cannot be read gives one error, and the rest are still read. */
export function* readBoards(variant: Variant, text: string): Generator<ReadResult> {
  let isInRefusedBoard = false;
  for (const section of splitSections(text, variant)) {
    // Damage can break a board into several sections. Only the first one's error is a cause.
    const isRemainder: boolean = isInRefusedBoard && section.mayBeRemainder;
    const mayGoOn: boolean = isRemainder || section.mayHaveRemainder;
    for (const result of readSection(variant, section)) {
      const isRefused = result.found instanceof BoardError;
      isInRefusedBoard = isRefused && mayGoOn;
      if (!(isRefused && isRemainder)) yield result;
    }
  }
}

function* readSection(variant: Variant, section: InputSection): Generator<ReadResult> {
  const result = (found: InputBoard | BoardError, item?: number): ReadResult => {
    const line = found instanceof BoardError ? found.location.line : undefined;
    return { found, line: line ?? section.firstLine, item };
  };
  const boards = orBoardError(() => boardsOf(variant, section));
  if (boards instanceof BoardError) return yield result(boards);
  for (const [at, interpretations] of boards.entries()) {
    const found = orBoardError(() => onlyLegalBoard(variant, interpretations));
    yield result(found, boards.length > 1 ? at + 1 : undefined);
  }
}

/** For each board of the section, the ways to read it. */
function boardsOf(variant: Variant, section: InputSection): Interpretation[][] {
  const { size, textBoard, firstLongLine: line } = section;
  if (size > MAX_CHARACTERS) throw new BoardError("too_large", MAX_CHARACTERS);
  if (textBoard) {
    if (textBoard.rowCount > MAX_CARDS) throw new BoardError("column_count", textBoard.rowCount);
    if (line) throw new BoardError("long_line", MAX_LINE_LENGTH, { line });
    if (textBoard.wordCount > MAX_WORDS) throw new BoardError("many_words", MAX_WORDS);
    return [interpretText(variant, textBoard.lines)];
  }
  switch (section.format) {
    case "json":
      return parseItems(section.text).map((item) => [{ parse: () => parseItem(variant, item) }]);
    case "reference":
      return [[{ parse: () => parseReference(variant, section.text) }]];
    case "xml":
      return [[{ parse: () => parseSave(variant, section.text, section.firstLine) }]];
    default:
      throw new BoardError("not_text");
  }
}
