/**
 * Reads deals and layouts from standard input, one a line, for the scripts that answer each line.
 */
import { createInterface } from "node:readline";
import { BoardError, isFullyKnown, parseItem, positionOf, validateBoard } from "../src/boards";
import {
  dealPosition,
  isDealNumber,
  isVariantKey,
  MAX_DEAL,
  type Position,
  RuleError,
  VARIANT_KEYS,
  VARIANTS,
  type Variant,
} from "../src/engine";

export interface ScriptInput {
  /** Null for a layout. */
  readonly deal: number | null;
  readonly position: Position;
  /** The other keys of its JSON object. */
  readonly rest: Record<string, unknown>;
}

/** Its message is a sentence that names what is wrong with a line of input. */
export class BadInput extends Error {}

export function reportBadInput(message: string): void {
  console.error(message);
  process.exitCode = 2;
}

/**
 * Prints the answer to each line as a line of JSON. A line that cannot be read is reported on
 * standard error, and gets `{"error": …}` as its answer unless `skipsErrors` is set.
 */
export async function answerEachText(
  key: string | undefined,
  answer: (variant: Variant, text: string) => Promise<object>,
  { skipsErrors = false } = {},
): Promise<void> {
  if (!isVariantKey(key)) {
    const keys = VARIANT_KEYS.join(", ");
    return reportBadInput(`Name a variant (${keys}), and give the input on standard input.`);
  }
  for await (const line of createInterface({ input: process.stdin })) {
    const text = line.trim();
    try {
      if (text) console.log(JSON.stringify(await answer(VARIANTS[key], text)));
    } catch (error) {
      if (!(error instanceof BadInput || error instanceof RuleError)) throw error;
      reportBadInput(error.message);
      if (!skipsErrors) console.log(JSON.stringify({ error: error.message }));
    }
  }
}

/** As `answerEachText`, for lines that each hold a deal or a layout. */
export const answerEachLine = (
  key: string | undefined,
  answer: (start: ScriptInput) => Promise<object>,
  options?: { skipsErrors?: boolean },
): Promise<void> =>
  answerEachText(key, (variant, text) => answer(readInput(variant, text)), options);

/** A deal number, `{"deal": N}` or `{"columns": …}`, as `yukon solve` reads them. */
export function readInput(variant: Variant, text: string): ScriptInput {
  const given = readObject(text);
  const { deal, columns, ...rest } = given;
  try {
    const board = validateBoard(variant, parseItem(variant, given));
    if (!isFullyKnown(board)) throw new BadInput("A start must name every card.");
    const number = columns === undefined && isDealNumber(deal) ? deal : null;
    const position = number === null ? positionOf(board) : dealPosition(variant, number);
    return { deal: number, position, rest };
  } catch (error) {
    throw error instanceof BoardError ? new BadInput(explain(variant, error)) : error;
  }
}

export function readObject(text: string): Record<string, unknown> {
  if (!text.startsWith("{")) return { deal: /^\d+$/.test(text) ? Number(text) : text };
  try {
    return JSON.parse(text);
  } catch {
    throw new BadInput("This is not one whole JSON object on one line.");
  }
}

function explain({ title, faceDown }: Variant, { code, value, location }: BoardError): string {
  switch (code) {
    case "unreadable":
    case "bad_deal":
      return `"${value}" is not a deal number; those run from 1 to ${MAX_DEAL}.`;
    case "no_columns":
      return 'The object needs a "deal" or "columns".';
    case "column_count":
      return `"columns" must list the ${faceDown.length} columns of ${title}.`;
    case "bad_column":
      return `Column ${location.column} must be like {"down": ["2D"], "up": ["5H", "QC"]}.`;
    case "down_on_top":
      return `Column ${location.column} has a face-down card on top.`;
    case "bad_card":
      return `"${value}" is not a card; cards look like "TH".`;
    case "repeated":
      return `${value} appears too often for ${title}.`;
    case "missing":
      return `${value} is missing. It cannot be home while a lower card is in a column.`;
    default:
      return `This start cannot be read (${code}); \`yukon solve\` says more.`;
  }
}
