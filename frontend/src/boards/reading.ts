/** The entry point of the readers. */
import type { Variant } from "../engine";
import type { BoardDraft } from "./draft";
import { BoardError } from "./errors";
import { parseItem, parseItems } from "./json";
import { parseSave } from "./kpatience";
import { isLongerThan, MAX_CHARACTERS, MAX_COLUMNS, MAX_LINE_LENGTH } from "./limits";
import { parseReference } from "./links";
import { type InputSection, splitSections } from "./sections";
import { parseText } from "./text";
import { type InputBoard, validateBoard } from "./validation";

export interface ReadResult {
  readonly found: InputBoard | BoardError;
  /** The line of the error, or else the line where the board begins. */
  readonly line: number;
  /** The board's number, from 1, if it is one of several in a JSON array. */
  readonly item?: number;
}

/** A board that cannot be read gives one error, and the rest are still read. */
export function* readBoards(variant: Variant, text: string): Generator<ReadResult> {
  for (const section of splitSections(text, variant.faceDown.length)) {
    const result = (found: InputBoard | BoardError, item?: number): ReadResult => {
      const line = found instanceof BoardError ? found.location.line : undefined;
      return { found, line: line ?? section.firstLine, item };
    };
    const parsers = orError(() => parsersOf(variant, section));
    if (parsers instanceof BoardError) {
      yield result(parsers);
      continue;
    }
    for (const [at, parse] of parsers.entries()) {
      const found = orError(() => validateBoard(variant, parse()));
      yield result(found, parsers.length > 1 ? at + 1 : undefined);
    }
  }
}

/** A parser for each board of the section, so that an error in one does not stop the others. */
function parsersOf(variant: Variant, section: InputSection): (() => BoardDraft)[] {
  if (section.size > MAX_CHARACTERS) throw new BoardError("too_large", MAX_CHARACTERS);
  switch (section.format) {
    case "binary":
      throw new BoardError("not_text");
    case "json":
      return parseItems(section.text).map((item) => () => parseItem(variant, item));
    case "reference":
      return [() => parseReference(variant, section.text)];
    case "columns":
      checkColumnLimits(section);
      return [() => parseText(variant, section.lines)];
    case "xml":
      return [() => parseSave(variant, section.text, section.firstLine)];
  }
}

function checkColumnLimits({ columnCount, lines }: InputSection): void {
  if (columnCount > MAX_COLUMNS) throw new BoardError("column_count", columnCount);
  for (const [line, text] of lines) {
    if (isLongerThan(text, MAX_LINE_LENGTH))
      throw new BoardError("long_line", MAX_LINE_LENGTH, { line });
  }
}

function orError<T>(read: () => T): T | BoardError {
  try {
    return read();
  } catch (error) {
    if (error instanceof BoardError) return error;
    throw error;
  }
}
