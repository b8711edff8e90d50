/** JSON: our own layouts and deals, Solvitaire's boards, and arrays of those. */
import { isVariantKey, RANKS, type Variant } from "../engine";
import { type BoardDraft, type CardSlot, normalizeText, readCard } from "./draft";
import { BoardError } from "./errors";
import { parseReference, requireVariant } from "./links";
import { dealtBoard } from "./validation";

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isNames = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((name) => typeof name === "string");

/** One item for each board that the text stands for. */
export function parseItems(text: string): unknown[] {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new BoardError("bad_json");
  }
  if (!Array.isArray(value)) return [value];
  if (value.length === 0) throw new BoardError("empty");
  const [first] = value;
  const isColumn = Array.isArray(first) || (isRecord(first) && ("up" in first || "down" in first));
  return isColumn ? [{ columns: value }] : value;
}

export function parseItem(variant: Variant, item: unknown): BoardDraft {
  if (!isRecord(item)) return dealOf(variant, item);
  const { columns, "tableau piles": piles } = item;
  if (Array.isArray(columns)) return { columns: columns.map(columnOf) };
  if (columns !== undefined) throw new BoardError("no_columns");
  if (Array.isArray(piles)) return { columns: piles.map(solvitairePile) };
  if ("deal" in item && isVariantKey(item.variant)) requireVariant(item.variant, variant);
  return dealOf(variant, item.deal);
}

function dealOf(variant: Variant, deal: unknown): BoardDraft {
  if (typeof deal === "string") return parseReference(variant, deal);
  if (Number.isInteger(deal)) return dealtBoard(variant, BigInt(deal as number));
  throw new BoardError("no_columns");
}

function columnOf(given: unknown, index: number): CardSlot[] {
  const place = { column: index + 1 };
  const { down, up } = isRecord(given) ? given : ({} as Record<string, unknown>);
  if (!isNames(down) || !isNames(up)) throw new BoardError("bad_column", "", place);
  return [...down, ...up].map((name, at) => ({
    card: readCard(name, place),
    isDown: at < down.length,
  }));
}

/** A small suit letter means face down, and a rank may be a number from 1 to 13. */
function solvitairePile(pile: unknown, index: number): CardSlot[] {
  const place = { column: index + 1 };
  if (!isNames(pile)) throw new BoardError("bad_column", "", place);
  return pile.map(normalizeText).map((name) => {
    const spelled = name.replace(/^1[123]?(?=[cdhs]$)/i, (rank) => RANKS.charAt(Number(rank) - 1));
    return { card: readCard(spelled, place), isDown: /([cdhs]|\?\?)$/.test(name) };
  });
}
