/** From what was pasted or opened to one position. */
import { t } from "@lingui/core/macro";
import { type Board, BoardError, MAX_CHARACTERS, type Reading, readBoards } from "../../boards";
import { isVariantKey, VARIANTS, type Variant } from "../../engine";
import { faultWords } from "./faults";

/** The position, or a sentence that says why there is none. A link or a save names its own game. */
export function readOne(variant: Variant, text: string): Board | string {
  const [first, second] = firstReadings(variant, text);
  if (!first) return faultWords(new BoardError("empty"), variant);
  const fault = [first, second].find((reading) => reading?.found instanceof BoardError);
  if (!fault)
    return second ? t`This holds more than one position. Keep only one.` : (first.found as Board);
  const error = fault.found as BoardError;
  if (!second && error.code === "other_game" && isVariantKey(error.value)) {
    return readOne(VARIANTS[error.value], text);
  }
  const problem = faultWords(error, variant);
  const hasLines = /[\r\n]/.test(text.trim()) && !["not_text", "too_large"].includes(error.code);
  return hasLines ? t`Line ${{ line: fault.line }}: ${problem}` : problem;
}

/** Two at most. Words around a board, as in a message, are passed over. */
function firstReadings(variant: Variant, text: string): Reading[] {
  if (text.length > MAX_CHARACTERS) return [{ found: new BoardError("too_large"), line: 1 }];
  const readings: Reading[] = [];
  for (const reading of readBoards(variant, text)) {
    const { found } = reading;
    if (found instanceof BoardError && found.code === "unreadable") continue;
    if (readings.push(reading) === 2) break;
  }
  return readings;
}

/** Enough of a file's text to read it, or to tell that it is too long. */
export async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, 4 * (MAX_CHARACTERS + 2)).arrayBuffer());
  const encodings: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(encodings[bytes.slice(0, 2).join()]).decode(bytes);
}
