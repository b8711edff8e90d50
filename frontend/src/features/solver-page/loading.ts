/** From what was pasted or opened to one position. */
import { t } from "@lingui/core/macro";
import {
  BoardError,
  type InputBoard,
  MAX_CHARACTERS,
  type ReadResult,
  readBoards,
} from "../../boards";
import { isVariantKey, VARIANTS, type Variant } from "../../engine";
import { boardErrorMessage } from "./messages";

/** The position, or a sentence that says why there is none. A link or a save names its own game. */
export function readOneBoard(variant: Variant, text: string): InputBoard | string {
  const [first, second] = firstReadings(variant, text);
  if (!first) return boardErrorMessage(new BoardError("empty"), variant);
  const fault = [first, second].find((reading) => reading?.found instanceof BoardError);
  if (!fault)
    return second
      ? t`This holds more than one position. Keep only one.`
      : (first.found as InputBoard);
  const error = fault.found as BoardError;
  if (!second && error.code === "other_game" && isVariantKey(error.value)) {
    return readOneBoard(VARIANTS[error.value], text);
  }
  const problem = boardErrorMessage(error, variant);
  const hasLines = /[\r\n]/.test(text.trim()) && !["not_text", "too_large"].includes(error.code);
  return hasLines ? t`Line ${{ line: fault.line }}: ${problem}` : problem;
}

/** Two at most. Words around a board, as in a message, are passed over. */
function firstReadings(variant: Variant, text: string): ReadResult[] {
  if (text.length > MAX_CHARACTERS) return [{ found: new BoardError("too_large"), line: 1 }];
  const readings: ReadResult[] = [];
  for (const reading of readBoards(variant, text)) {
    const { found } = reading;
    if (found instanceof BoardError && found.code === "unreadable") continue;
    if (readings.push(reading) === 2) break;
  }
  return readings;
}

/** Enough of a file's text to read it, or to tell that it is too long. */
export async function readFileText(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, 4 * (MAX_CHARACTERS + 2)).arrayBuffer());
  const encodings: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(encodings[bytes.slice(0, 2).join()]).decode(bytes);
}
