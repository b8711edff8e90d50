/** The variants of the game. Each is a row of variants.json, which the server reads too. */
import rows from "../../../games/engine/variants.json";
import { type Card, faceOf, isRed, KING, makeCard, rankOf, suitOf } from "./cards";

export type VariantKey = keyof typeof rows;
export type VariantDefinition = (typeof rows)[VariantKey];

/** A variant's definition, and lookup tables derived from it. Index them with `faceOf(card)`. */
export interface Variant {
  readonly key: VariantKey;
  readonly definition: VariantDefinition;
  readonly decks: number;
  /** How many cards each column hides when dealt. */
  readonly faceDown: readonly number[];
  /** Face-up cards are dealt in passes from left to right. This is each pass's first column. */
  readonly faceUpPasses: readonly number[];
  readonly allowsTakeBack: boolean;
  readonly hasDaily: boolean;
  readonly title: string;
  /** The cards that may land on each card. */
  readonly children: readonly (readonly Card[])[];
  /** The cards that may move to an empty column. */
  readonly gapFillers: readonly Card[];
  /**
   * By card and suit: how high that suit's foundations must be before the card is safe.
   * A card is safe if sending it home cannot cost a win. docs/solver.md ("Safe cards") says why.
   */
  readonly safeHeights: readonly (readonly number[])[];
}

const FACES = Array.from({ length: 52 }, (_, face) => face);

export function variantOf(key: VariantKey, row: VariantDefinition): Variant {
  const children = FACES.map((parent) => FACES.filter((card) => takes(row, parent, card)));
  return {
    key,
    definition: row,
    decks: row.decks,
    faceDown: row.face_down,
    faceUpPasses: row.face_up_passes,
    allowsTakeBack: row.allows_take_back,
    hasDaily: row.has_daily,
    title: row.title,
    children,
    gapFillers: FACES.filter((card) => row.gap_takes === "any" || rankOf(card) === KING),
    safeHeights: FACES.map((card) => safeHeights(row, children, card)),
  };
}

function takes(
  { parent_ranks, parent_suit }: VariantDefinition,
  parent: Card,
  card: Card,
): boolean {
  if (!parent_ranks.includes(rankOf(parent) - rankOf(card))) return false;
  if (parent_suit === "other colour") return isRed(card) !== isRed(parent);
  const isSameSuit = suitOf(card) === suitOf(parent);
  return parent_suit === "same" ? isSameSuit : !isSameSuit;
}

function safeHeights(row: VariantDefinition, children: Variant["children"], card: Card): number[] {
  const below = Array.from({ length: rankOf(card) - 1 }, (_, at) => makeCard(at + 1, suitOf(card)));
  // These must be home first: the lower cards of its suit, and any that could land on it.
  const dependents = new Set([...below, ...(children[card] ?? [])]);
  if (row.allows_take_back) {
    // The loop also visits the cards that it adds, so it finds children of children.
    for (const parent of dependents)
      for (const child of children[parent] ?? []) dependents.add(child);
  }
  dependents.delete(card);
  const heights = [0, 0, 0, 0];
  for (const other of dependents)
    heights[suitOf(other)] = Math.max(heights[suitOf(other)] as number, rankOf(other));
  return heights;
}

export const VARIANT_KEYS = Object.keys(rows) as VariantKey[];

export const byVariant = <T>(value: (key: VariantKey) => T): Readonly<Record<VariantKey, T>> =>
  Object.fromEntries(VARIANT_KEYS.map((key) => [key, value(key)])) as Record<VariantKey, T>;

export const VARIANTS = byVariant((key) => variantOf(key, rows[key]));

const variantsWithoutTakeBacks = new Map<VariantKey, Variant>();

/**
 * The same game, but no card may leave a foundation, as in KPatience and PySolFC. It keeps its key.
 * Games here are never played by this rule: it is for positions that come from other programs.
 */
export function withoutTakeBacks({ key }: Variant): Variant {
  if (!VARIANTS[key].allowsTakeBack) return VARIANTS[key];
  const variant =
    variantsWithoutTakeBacks.get(key) ?? variantOf(key, { ...rows[key], allows_take_back: false });
  variantsWithoutTakeBacks.set(key, variant);
  return variant;
}

export const DAILY_KEYS = VARIANT_KEYS.filter((key) => VARIANTS[key].hasDaily);

export const isVariantKey = (value: unknown): value is VariantKey =>
  VARIANT_KEYS.includes(value as VariantKey);

/** Whether `card` may land on `parent`, or in a gap if there is no parent. */
export function fits(variant: Variant, card: Card, parent: Card | undefined): boolean {
  const taken = parent === undefined ? variant.gapFillers : variant.children[faceOf(parent)];
  return taken?.includes(faceOf(card)) ?? false;
}
