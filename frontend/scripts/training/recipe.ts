import type { Variant } from "../../src/engine";
import { createEvaluator, loadWeights } from "../../src/search/evaluation/evaluator";
import type { Tuning } from "../../src/search/evaluation/tuning";
import { AutoPlayer } from "../../src/search/hints/auto-player";
import { calibrate } from "./calibrate";
import { DEFAULT_OPTIONS, train } from "./selfplay";

/** How a game's tuning is made. It is stored with the result, so that it can be made again. */
export interface Recipe {
  /** The weights to start from, and the games of self-play. With none, those weights are shared. */
  readonly from: string;
  readonly games: number;
  /** The deals on which the chance is fitted. */
  readonly deals: number;
  readonly moveCost: number;
  /** A game whose tuning is older than its recipe, and stays as it is unless the game is named. */
  readonly isFrozen?: boolean;
}

/** The weights of a game that has its own. The same recipe gives the same numbers. */
export const trainWeights = async (variant: Variant, { from, games, moveCost }: Recipe) =>
  train(variant, { ...DEFAULT_OPTIONS, games, moveCost }, await loadWeights(from));

/** A game's tuning, once its weights are stored. */
export async function fitTuning(variant: Variant, { from, games, deals, moveCost }: Recipe) {
  const weights = games > 0 ? variant.key : from;
  const player = new AutoPlayer(createEvaluator(await loadWeights(weights), moveCost));
  return { weights, moveCost, calibration: calibrate(player, variant, deals) } satisfies Tuning;
}
