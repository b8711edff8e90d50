/** Every board in a text, each in its turn. */
import type { Variant } from "../engine";
import type { BoardDraft } from "./draft";
import { BoardError } from "./errors";
import { parseItem, parseItems } from "./json";
import { parseSave } from "./kpatience";
import { parseReference } from "./links";
import { cut, MAX_CHARACTERS, type Piece } from "./sections";
import { parseText } from "./text";
import { type InputBoard, validateBoard } from "./validation";

export interface ReadResult {
  readonly found: InputBoard | BoardError;
  /** Of the fault, or else where the board begins. */
  readonly line: number;
  /** Its place in a JSON array of several, from 1. */
  readonly item?: number;
}

/** A board that cannot be read gives one error, and the rest are still read. */
export function* readBoards(variant: Variant, text: string): Generator<ReadResult> {
  for (const piece of cut(text, variant.faceDown.length)) {
    const reading = (found: InputBoard | BoardError, item?: number): ReadResult => {
      const line = found instanceof BoardError ? found.place.line : undefined;
      return { found, line: line ?? piece.firstLine, item };
    };
    const drafts = attempt(() => draftsOf(variant, piece));
    if (drafts instanceof BoardError) {
      yield reading(drafts);
      continue;
    }
    for (const [at, draft] of drafts.entries()) {
      const found = attempt(() => validateBoard(variant, draft()));
      yield reading(found, drafts.length > 1 ? at + 1 : undefined);
    }
  }
}

function draftsOf(variant: Variant, piece: Piece): (() => BoardDraft)[] {
  if (piece.size > MAX_CHARACTERS) throw new BoardError("too_large", MAX_CHARACTERS);
  switch (piece.form) {
    case "binary":
      throw new BoardError("not_text");
    case "json":
      return parseItems(piece.text).map((item) => () => parseItem(variant, item));
    case "reference":
      return [() => parseReference(variant, piece.text)];
    case "text":
      return [() => parseText(variant, piece.lines)];
    case "xml":
      return [() => parseSave(variant, piece.text, piece.firstLine)];
  }
}

function attempt<T>(read: () => T): T | BoardError {
  try {
    return read();
  } catch (error) {
    if (error instanceof BoardError) return error;
    throw error;
  }
}
