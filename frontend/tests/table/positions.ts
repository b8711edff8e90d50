import fc from "fast-check";
import {
  type Card,
  dealPosition,
  legalMoves,
  type Move,
  makeCard,
  type Position,
  play,
  RANKS,
  SUITS,
  VARIANT_KEYS,
  VARIANTS,
  type VariantKey,
} from "../../src/engine";
import { FOUNDATION_PLACEMENTS } from "../../src/table/types";

export const PLAIN = { largeIndex: false, leftHanded: false, foundations: "auto" };

export const card = (text: string): Card =>
  makeCard(RANKS.indexOf(text.charAt(0)) + 1, SUITS.indexOf(text.charAt(1)));

/** Columns written as "KD 3C | 7H 2S", with the face-down cards before the bar. */
export function positionOf(...written: string[]): Position {
  const cards = (text: string) => text.match(/\w\w/g)?.map(card) ?? [];
  const columns = Array.from({ length: 7 }, (_, at) => {
    const text = written[at] ?? "";
    return { cards: cards(text), down: cards(text.slice(0, text.indexOf("|") + 1)).length };
  });
  return { variant: VARIANTS.yukon, columns, foundations: [[], [], [], []], score: 0 };
}

/** A deal whose last column has grown to `length` cards, `down` of them face down. */
export function withLongColumn(key: VariantKey, length: number, down: number): Position {
  const dealt = dealPosition(VARIANTS[key], 1);
  const long = { cards: Array.from({ length }, (_, at) => at), down };
  return { ...dealt, columns: [...dealt.columns.slice(0, -1), long] };
}

export const anyPosition = fc
  .tuple(
    fc.constantFrom(...VARIANT_KEYS),
    fc.integer({ min: 1, max: 1e6 }),
    fc.array(fc.nat(), { maxLength: 60, size: "max" }),
  )
  .map(([key, deal, choices]) =>
    choices.reduce(
      (position, choice) => {
        const moves = legalMoves(position);
        return moves.length ? play(position, moves[choice % moves.length] as Move) : position;
      },
      dealPosition(VARIANTS[key], deal),
    ),
  );

export const anyView = fc.record({
  width: fc.integer({ min: 300, max: 3840 }),
  height: fc.integer({ min: 240, max: 2160 }),
});

export const anyOptions = fc.record({
  largeIndex: fc.boolean(),
  leftHanded: fc.boolean(),
  foundations: fc.constantFrom(...FOUNDATION_PLACEMENTS),
});

export const SEEDED = { seed: 1949, numRuns: 100 };
