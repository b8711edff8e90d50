/**
 * The verdict on a position whose cards are all known. Many other programs never let a card leave a
 * foundation, so a win without such a take-back is preferred, and the player is told if none exists.
 */
import { type Move, type Position, VARIANTS, withoutTakeBacks } from "../../engine";
import { PlayerError } from "../../game/errors";
import type { Analysis, Verdict } from "../../search";
import { analyse } from "../can-i-still-win";

export interface PositionVerdict {
  /** By the rules of the position's variant, which may be one from `withoutTakeBacks`. */
  readonly verdict: Verdict;
  /** A win, or empty. It has a take-back only if no win without one was found. */
  readonly line: readonly Move[];
  /**
   * Whether it is proven that the position is won with take-backs and lost without them. The
   * verdict is then `winnable` if the variant allows them, and `unwinnable` if it does not.
   */
  readonly needsTakeBack: boolean;
}

export const hasTakeBack = (line: readonly Move[]): boolean =>
  line.some(({ kind }) => kind === "fromFoundation");

export async function findVerdict(
  position: Position,
  signal: AbortSignal,
): Promise<PositionVerdict> {
  const { variant } = position;
  const { verdict, lastWinnableLine: line } = await analyse(position, [], { signal });

  if (hasTakeBack(line)) {
    const strict = await tryAnalysing({ ...position, variant: withoutTakeBacks(variant) }, signal);
    if (strict?.verdict === "winnable") {
      return { verdict, line: strict.lastWinnableLine, needsTakeBack: false };
    }
    return { verdict, line, needsTakeBack: strict?.verdict === "unwinnable" };
  }

  const usualVariant = VARIANTS[variant.key];
  if (verdict === "unwinnable" && usualVariant.allowsTakeBack && !variant.allowsTakeBack) {
    const usual = await tryAnalysing({ ...position, variant: usualVariant }, signal);
    return { verdict, line, needsTakeBack: usual?.verdict === "winnable" };
  }
  return { verdict, line, needsTakeBack: false };
}

/** Null if no solver could answer. The verdict under the player's own rule stands all the same. */
async function tryAnalysing(position: Position, signal: AbortSignal): Promise<Analysis | null> {
  try {
    return await analyse(position, [], { signal });
  } catch (error) {
    if (error instanceof PlayerError) return null;
    throw error;
  }
}
