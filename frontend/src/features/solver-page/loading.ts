/** Reads the one position that a player has pasted, typed or opened. */

import { t } from "@lingui/core/macro";
import {
  AmbiguousBoardError,
  BoardError,
  type InputBoard,
  isLongerThan,
  MAX_CHARACTERS,
  type ReadResult,
  readBoards,
  splitLines,
} from "../../boards";
import { type Card, isVariantKey, VARIANTS, type Variant } from "../../engine";
import { readFileText } from "../../ui/files";
import { formatNumber } from "../../ui/format";
import { boardErrorMessage } from "./error-text";

/** The text is read on the main thread, so its lines are limited as well as its characters. */
const MAX_LINES = 50_000;
/** How many lines of other text, such as a message around a link, are skipped at most. */
const MAX_SKIPPED = 1000;
/** A character takes four bytes at most, so this much of a longer file is still too long. */
const MAX_FILE_BYTES = 4 * (MAX_CHARACTERS + 2);

/** Settles text that is several legal positions, by asking which card ends one of the columns. */
export interface BoardQuestion {
  /** Counted from 1. */
  readonly column: number;
  readonly answers: readonly { readonly card: Card; readonly board: InputBoard }[];
}

/**
 * Returns the position, a question for the player, or a sentence that says why there is no
 * position. If the text names another game than `variant`, as a link or a saved game can, it is
 * read as that game.
 */
export function readOneBoard(variant: Variant, text: string): InputBoard | BoardQuestion | string {
  if (isLongerThan(text, MAX_CHARACTERS)) {
    return boardErrorMessage(new BoardError("too_large"), variant);
  }
  if (splitLines(text, MAX_LINES + 1).length > MAX_LINES) {
    return t`This is too long: a position takes ${{ most: formatNumber(MAX_LINES) }} lines at most.`;
  }
  const results = firstTwoResults(variant, text);
  const [first, second] = results;
  if (!first) return boardErrorMessage(new BoardError("empty"), variant);
  for (const { found, line } of results) {
    if (!(found instanceof BoardError)) continue;
    if (!second && found.code === "other_game" && isVariantKey(found.value)) {
      return readOneBoard(VARIANTS[found.value], text);
    }
    const question = !second && found instanceof AmbiguousBoardError && questionFor(found.boards);
    if (question) return question;
    const problem = boardErrorMessage(found, variant);
    const isLineUseful = /[\r\n]/.test(text.trim()) && found.code !== "not_text";
    return isLineUseful ? t`Line ${{ line }}: ${problem}` : problem;
  }
  return second
    ? t`This holds more than one position. Keep only one.`
    : (first.found as InputBoard);
}

/** Null if no column ends with a different card on each of the boards. */
function questionFor(boards: readonly InputBoard[]): BoardQuestion | null {
  for (const at of boards[0]?.columns.keys() ?? []) {
    const answers = boards.flatMap((board) => {
      const card = board.columns[at]?.at(-1)?.card ?? null;
      return card === null ? [] : [{ card, board }];
    });
    const cards = new Set(answers.map(({ card }) => card));
    if (cards.size === boards.length) return { column: at + 1, answers };
  }
  return null;
}

/**
 * Two results are enough to tell whether the text holds more than one position. Other text is
 * skipped, unless there is nothing else.
 */
function firstTwoResults(variant: Variant, text: string): ReadResult[] {
  const results: ReadResult[] = [];
  const skipped: ReadResult[] = [];
  for (const result of readBoards(variant, text)) {
    const isOtherText = result.found instanceof BoardError && result.found.code === "unreadable";
    (isOtherText && skipped.length < MAX_SKIPPED ? skipped : results).push(result);
    if (results.length === 2) break;
  }
  return results.length > 0 ? results : skipped.slice(0, 1);
}

/** Reads no more of a file than it takes to see that its text is too long. */
export const readBoardFile = (file: Blob): Promise<string> =>
  readFileText(file.slice(0, MAX_FILE_BYTES));
