/** Parses JSON: our own layouts and deals, Solvitaire's boards, and arrays of those. */
import { isVariantKey, RANKS, type Variant } from "../engine";
import { type BoardDraft, type CardSlot, normalizeText, readCard } from "./draft";
import { BoardError } from "./errors";
import { isLongerThan, MAX_CARD_LENGTH, MAX_CARDS, MAX_COLUMNS, MAX_JSON_DEPTH } from "./limits";
import { parseReference, requireVariant } from "./links";
import { dealtBoard } from "./validation";

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isStringArray = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((name) => typeof name === "string");

/** Removes the strings from JSON text, so that brackets inside them are not counted. */
export function withoutStrings(text: string): string {
  const withoutEscapes = text.replaceAll("\\\\", "").replaceAll('\\"', "");
  return withoutEscapes
    .split('"')
    .filter((_, index) => index % 2 === 0)
    .join("");
}

/** One JSON value for each board in the text. */
export function parseItems(text: string): unknown[] {
  if (isTooDeep(text)) throw new BoardError("bad_json");
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new BoardError("bad_json");
  }
  if (!Array.isArray(value)) return [value];
  if (value.length === 0) throw new BoardError("empty");
  // An array holds either the columns of one board, or several boards.
  const [first] = value;
  const isColumn = Array.isArray(first) || (isRecord(first) && ("up" in first || "down" in first));
  return isColumn ? [{ columns: value }] : value;
}

export function parseItem(variant: Variant, item: unknown): BoardDraft {
  if (!isRecord(item)) return dealOf(variant, item);
  const { columns, "tableau piles": piles } = item;
  if (Array.isArray(columns)) return { columns: limitColumns(columns).map(columnOf) };
  if (columns !== undefined) throw new BoardError("no_columns");
  if (Array.isArray(piles)) return { columns: limitColumns(piles).map(solvitairePile) };
  if ("deal" in item && isVariantKey(item.variant)) requireVariant(item.variant, variant);
  return dealOf(variant, item.deal);
}

function isTooDeep(text: string): boolean {
  let depth = 0;
  for (const sign of withoutStrings(text)) {
    if (sign === "[" || sign === "{") depth++;
    else if (sign === "]" || sign === "}") depth--;
    if (depth > MAX_JSON_DEPTH) return true;
  }
  return false;
}

function limitColumns(columns: unknown[]): unknown[] {
  if (columns.length > MAX_COLUMNS) throw new BoardError("column_count", columns.length);
  return columns;
}

function dealOf(variant: Variant, deal: unknown): BoardDraft {
  if (typeof deal === "string") return parseReference(variant, deal);
  if (Number.isInteger(deal)) return dealtBoard(variant, BigInt(deal as number));
  throw new BoardError("no_columns");
}

function columnOf(given: unknown, index: number): CardSlot[] {
  const location = { column: index + 1 };
  const { down, up } = isRecord(given) ? given : ({} as Record<string, unknown>);
  if (Array.isArray(down) && Array.isArray(up) && down.length + up.length > MAX_CARDS) {
    throw new BoardError("long_column", MAX_CARDS, location);
  }
  if (!isStringArray(down) || !isStringArray(up)) throw new BoardError("bad_column", "", location);
  return [...down, ...up].map((name, at) => ({
    card: readCard(name, location),
    isDown: at < down.length,
  }));
}

/** A lower-case suit means face down, and a rank may be a number from 1 to 13. */
function solvitairePile(pile: unknown, index: number): CardSlot[] {
  const location = { column: index + 1 };
  if (Array.isArray(pile) && pile.length > MAX_CARDS) {
    throw new BoardError("long_column", MAX_CARDS, location);
  }
  if (!isStringArray(pile)) throw new BoardError("bad_column", "", location);
  return pile.map((written) => {
    if (isLongerThan(written, MAX_CARD_LENGTH)) throw new BoardError("bad_card", written, location);
    const name = normalizeText(written);
    // Ranks 1, 11, 12 and 13 become A, J, Q and K.
    const spelled = name.replace(/^1[123]?(?=[cdhs]$)/i, (rank) => RANKS.charAt(Number(rank) - 1));
    return { card: readCard(spelled, location), isDown: /([cdhs]|\?\?)$/.test(name) };
  });
}
