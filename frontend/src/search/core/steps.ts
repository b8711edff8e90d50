/** A *step* is a move packed into one integer, so that a search allocates nothing for it. */
import { type Move, suitOf } from "../../engine";

/**
 * Bits 0 to 3 hold the source and bits 4 to 7 the target, each a column or `HOME`. Bits 8 to 15
 * hold the payload: how many cards move between two columns, or which card goes to or from a
 * foundation. The flags below follow. No step is 0, so 0 can mean "none".
 */
export type SearchStep = number;

/** The foundations, as a source or a target. */
export const HOME = 15;
/** Flags a move home that can do no harm. The search normally tries no other move beside it. */
export const SAFE = 1 << 16;
/** Flags a step that turns over a known face-down card. */
export const TURNS = 1 << 17;
/** Flags the reverse of such a step, which turns the card face down again. */
export const UNTURNS = 1 << 18;

export const makeStep = (source: number, target: number, payload: number): SearchStep =>
  source | (target << 4) | (payload << 8);

export const sourceOf = (step: SearchStep): number => step & 15;
export const targetOf = (step: SearchStep): number => (step >> 4) & 15;
export const payloadOf = (step: SearchStep): number => (step >> 8) & 255;

/** Compares two steps without their flags. */
export const isSameStep = (step: SearchStep, other: SearchStep = 0): boolean =>
  (step & (SAFE - 1)) === (other & (SAFE - 1));

export const reversed = (step: SearchStep): SearchStep =>
  makeStep(targetOf(step), sourceOf(step), payloadOf(step)) | (step & TURNS ? UNTURNS : 0);

export function toMove(step: SearchStep): Move {
  const [source, target, payload] = [sourceOf(step), targetOf(step), payloadOf(step)];
  if (target === HOME) return { kind: "toFoundation", source };
  if (source === HOME) return { kind: "fromFoundation", suit: suitOf(payload), target };
  return { kind: "shift", source, target, count: payload };
}
