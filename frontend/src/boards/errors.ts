import { firstCharacters } from "./limits";

export type BoardErrorCode =
  | "empty"
  | "unreadable"
  | "not_text"
  | "too_large"
  | "long_line"
  | "long_column"
  | "bad_deal"
  | "bad_link"
  | "daily_link"
  | "other_game"
  | "bad_json"
  | "no_columns"
  | "bad_column"
  | "bad_save"
  | "entities"
  | "column_count"
  | "column_number"
  | "bad_card"
  | "down_on_top"
  | "unknown_up"
  | "bad_foundations"
  | "repeated"
  | "missing"
  | "unknown_count"
  | "foundations_needed";

/** The input's line and the board's column, both counted from 1. */
export interface ErrorLocation {
  readonly line?: number;
  readonly column?: number;
}

/** Why a board cannot be read. The screen that shows it translates the code into a message. */
export class BoardError extends Error {
  /** The word, card or number at fault. */
  readonly value: string;

  constructor(
    readonly code: BoardErrorCode,
    value: string | number | bigint = "",
    readonly location: ErrorLocation = {},
  ) {
    super(code);
    this.value = firstCharacters(String(value), 20);
  }
}
