import { type Move, suitOf } from "../../engine";

/**
 * A move packed into an integer: source, target, and either how many cards move between columns
 * or which card goes to or from a foundation.
 */
export type SearchStep = number;

/** The foundations, as a source or a target. */
export const HOME = 15;
/** Marks a step that was taken with no other tried, because it can do no harm. */
export const SAFE = 1 << 16;
/** Marks a step that turns over a known card, and its reverse, which turns the card back. */
export const TURNS = 1 << 17;
export const UNTURNS = 1 << 18;

export const makeStep = (source: number, target: number, load: number): SearchStep =>
  source | (target << 4) | (load << 8);

export const sourceOf = (step: SearchStep): number => step & 15;
export const targetOf = (step: SearchStep): number => (step >> 4) & 15;
export const payloadOf = (step: SearchStep): number => (step >> 8) & 255;

export const reversed = (step: SearchStep): SearchStep =>
  makeStep(targetOf(step), sourceOf(step), payloadOf(step)) | (step & TURNS ? UNTURNS : 0);

export function toMove(step: SearchStep): Move {
  const [source, target, load] = [sourceOf(step), targetOf(step), payloadOf(step)];
  if (target === HOME) return { kind: "toFoundation", source };
  if (source === HOME) return { kind: "fromFoundation", suit: suitOf(load), target };
  return { kind: "shift", source, target, count: load };
}
