export type BoardErrorCode =
  | "empty"
  | "unreadable"
  | "not_text"
  | "too_large"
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

/** Both count from 1. */
export interface ErrorLocation {
  readonly line?: number;
  readonly column?: number;
}

/** Why a board is refused. Whoever shows it has the words. */
export class BoardError extends Error {
  /** The word, card or number at fault. */
  readonly value: string;

  constructor(
    readonly code: BoardErrorCode,
    value: string | number | bigint = "",
    readonly place: ErrorLocation = {},
  ) {
    super(code);
    this.value = [...String(value).slice(0, 40)].slice(0, 20).join("");
  }
}
