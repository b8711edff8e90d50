import { firstCharacters } from "./limits";

/** An error quotes only the start of the text at fault, which could be very long. */
const MAX_QUOTED_LENGTH = 20;

/** games/boards/errors.py has an English sentence for each of these codes. */
export type BoardErrorCode =
  | "empty"
  | "unreadable"
  | "not_text"
  | "too_large"
  | "long_line"
  | "many_words"
  | "long_column"
  | "bad_deal"
  | "bad_link"
  | "daily_link"
  | "pysolfc_deal"
  | "other_game"
  | "unsupported_game"
  | "bad_json"
  | "no_columns"
  | "bad_column"
  | "bad_save"
  | "entities"
  | "column_count"
  | "column_number"
  | "misaligned"
  | "gap"
  | "ambiguous_order"
  | "ambiguous_direction"
  | "ambiguous_letter"
  | "bad_card"
  | "down_on_top"
  | "unknown_up"
  | "bad_foundations"
  | "repeated"
  | "missing"
  | "missing_unnamed"
  | "missing_face_up"
  | "missing_face_down"
  | "unknown_count"
  | "foundations_needed";

export interface ErrorLocation {
  /** A line of the input, counted from 1. */
  readonly line?: number;
  /** A column of cards on the board, counted from 1. It is not a place in the line. */
  readonly column?: number;
}

/** Why a board cannot be read. The screen that shows it translates the code into a message. */
export class BoardError extends Error {
  /** What a message may quote: the word, card, game or number at fault, or a limit. */
  readonly value: string;

  constructor(
    readonly code: BoardErrorCode,
    value: string | number | bigint = "",
    readonly location: ErrorLocation = {},
  ) {
    super(code);
    this.value = firstCharacters(String(value), MAX_QUOTED_LENGTH);
  }
}

/** What `read` returns, or the `BoardError` that it throws. */
export function orBoardError<T>(read: () => T): T | BoardError {
  try {
    return read();
  } catch (error) {
    if (error instanceof BoardError) return error;
    throw error;
  }
}
