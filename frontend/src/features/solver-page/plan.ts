/**
 * The plan for a position that has unknown cards. As with a verdict, one without a take-back is
 * preferred, and the player is told if only a take-back can help.
 */
import { type Position, VARIANTS, withoutTakeBacks } from "../../engine";
import { searches } from "../../game/searches";
import type { AdvisedMoves } from "../../search";
import { hasTakeBack } from "./verdict";

/** How much of the chance of winning a plan may give up in order to avoid a take-back. */
const MAX_CHANCE_GIVEN_UP = 0.02;

export interface PositionPlan extends AdvisedMoves {
  /** Whether the position is proven lost without take-backs, while a plan exists with them. */
  readonly needsTakeBack: boolean;
}

/** `unseen` has, for each column, how many cards at its bottom the plan may not look at. */
export async function findPreferredPlan(
  position: Position,
  unseen: readonly number[],
  signal: AbortSignal,
): Promise<PositionPlan> {
  const { variant } = position;
  const plan = await searches.findPlan(position, unseen, signal);

  if (hasTakeBack(plan.moves)) {
    const strictPosition = { ...position, variant: withoutTakeBacks(variant) };
    const strict = await searches.findPlan(strictPosition, unseen, signal);
    const isAsGood = strict.moves.length > 0 && strict.chance >= plan.chance - MAX_CHANCE_GIVEN_UP;
    return { ...(isAsGood ? strict : plan), needsTakeBack: strict.chance === 0 };
  }

  const usualVariant = VARIANTS[variant.key];
  if (plan.chance === 0 && usualVariant.allowsTakeBack && !variant.allowsTakeBack) {
    const usual = await searches.findPlan({ ...position, variant: usualVariant }, unseen, signal);
    return { ...plan, needsTakeBack: usual.moves.length > 0 };
  }
  return { ...plan, needsTakeBack: false };
}
