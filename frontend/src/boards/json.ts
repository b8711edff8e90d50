/** Parses JSON: our own layouts and deals, Solvitaire's boards, and arrays of those. */
import { isVariantKey, RANKS, type Variant } from "../engine";
import { parseCardName, readCard, SUIT_SYMBOLS, UNKNOWN } from "./card-names";
import { normalizeText } from "./characters";
import type { BoardDraft, CardSlot } from "./draft";
import { BoardError, type ErrorLocation } from "./errors";
import { isLongerThan, MAX_CARD_LENGTH, MAX_CARDS, MAX_COLUMNS, MAX_JSON_DEPTH } from "./limits";
import { parseReference, requireVariant } from "./links";
import { dealtBoard } from "./validation";

type NamedSlot = readonly [slot: CardSlot, name: string];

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
  if (Array.isArray(columns)) return draftOf(limitColumns(columns).map(columnOf));
  if (columns !== undefined) throw new BoardError("no_columns");
  const hasStock = [item.stock, item.waste].some((pile) => Array.isArray(pile) && pile.length > 0);
  if (piles !== undefined && hasStock) throw new BoardError("unsupported_game", "Klondike");
  if (Array.isArray(piles)) return draftOf(limitColumns(piles).map(solvitairePile));
  if ("deal" in item && isVariantKey(item.variant)) requireVariant(item.variant, variant);
  return dealOf(variant, item.deal);
}

const draftOf = (columns: readonly NamedSlot[][]): BoardDraft => ({
  columns: columns.map((column) => column.map(([slot]) => slot)),
  written: columns.map((column) => column.map(([, text]) => ({ text }))),
});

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

function columnOf(given: unknown, index: number): NamedSlot[] {
  const location = { column: index + 1 };
  const { down, up } = isRecord(given) ? given : ({} as Record<string, unknown>);
  if (Array.isArray(down) && Array.isArray(up) && down.length + up.length > MAX_CARDS) {
    throw new BoardError("long_column", MAX_CARDS, location);
  }
  if (!isStringArray(down) || !isStringArray(up)) throw new BoardError("bad_column", "", location);
  return [...down, ...up].map((name, at) => [
    { card: readCard(name, location), isDown: at < down.length },
    name,
  ]);
}

function solvitairePile(pile: unknown, index: number): NamedSlot[] {
  const location = { column: index + 1 };
  if (Array.isArray(pile) && pile.length > MAX_CARDS) {
    throw new BoardError("long_column", MAX_CARDS, location);
  }
  if (!isStringArray(pile)) throw new BoardError("bad_column", "", location);
  return pile.map((name) => [solvitaireSlot(name, location), name]);
}

/** A lower-case suit means face down, and a rank may be a number from 1 to 13. */
function solvitaireSlot(name: string, location: ErrorLocation): CardSlot {
  if (isLongerThan(name, MAX_CARD_LENGTH)) throw new BoardError("bad_card", name, location);
  const plain = normalizeText(name);
  if (plain === UNKNOWN) return { card: null, isDown: true };
  const isDown = /[cdhs]$/.test(plain) && !SUIT_SYMBOLS.includes(plain.charAt(0));
  // Ranks 1, 11, 12 and 13 become A, J, Q and K.
  const spelled = plain.replace(/^1[123]?(?=\D$)/, (rank) => RANKS.charAt(Number(rank) - 1));
  const card = parseCardName(spelled);
  if (card === null) throw new BoardError("bad_card", name, location);
  return { card, isDown };
}
