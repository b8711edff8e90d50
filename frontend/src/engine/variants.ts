import { type Card, isRed, rankOf, suitOf } from "./cards";

export const VARIANT_KEYS = ["yukon", "russian", "double"] as const;
export type VariantKey = (typeof VARIANT_KEYS)[number];

export interface Variant {
  readonly key: VariantKey;
  readonly title: string;
  readonly decks: number;
  /** How many cards each column hides when dealt. */
  readonly faceDown: readonly number[];
  /** For each pass of face-up cards, the column where it starts. */
  readonly faceUpPasses: readonly number[];
  readonly buildsBySuit: boolean;
  readonly allowsTakeBack: boolean;
}

const yukon: Variant = {
  key: "yukon",
  title: "Yukon (Classic)",
  decks: 1,
  faceDown: [0, 1, 2, 3, 4, 5, 6],
  faceUpPasses: [1, 1, 1, 1, 0],
  buildsBySuit: false,
  allowsTakeBack: true,
};

export const VARIANTS: Readonly<Record<VariantKey, Variant>> = {
  yukon,
  russian: { ...yukon, key: "russian", title: "Russian", buildsBySuit: true },
  double: {
    key: "double",
    title: "Double Yukon",
    decks: 2,
    faceDown: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    faceUpPasses: [0, 0, 0, 0, 1],
    buildsBySuit: false,
    allowsTakeBack: false,
  },
};

export const isVariantKey = (value: unknown): value is VariantKey =>
  VARIANT_KEYS.includes(value as VariantKey);

/** Whether `card` may land on `parent`. */
export function fits(variant: Variant, card: Card, parent: Card): boolean {
  if (rankOf(card) + 1 !== rankOf(parent)) return false;
  return variant.buildsBySuit ? suitOf(card) === suitOf(parent) : isRed(card) !== isRed(parent);
}
