/** Makes a game's weights and tuning from its entry in recipes.json. */
import type { Variant } from "../../src/engine";
import { createEvaluator, loadWeights } from "../../src/search/evaluation/evaluator";
import { AutoPlayer } from "../../src/search/hints/auto-player";
import { calibrate } from "./calibrate";
import { DEFAULT_OPTIONS, train } from "./selfplay";

/** A recipe uses no clock, so it always gives the same weights and tuning. */
export interface Recipe {
  /**
   * The weights to start from, and how many games of self-play. With 0 games, those weights are
   * shared.
   */
  readonly from: string;
  readonly games: number;
  /** How many deals the chance of winning is calibrated on. */
  readonly deals: number;
  /** How many deals the cost of moves is fitted on. */
  readonly costDeals: number;
  readonly moveCost: number;
  /** The stored tuning did not come from this recipe, so it is kept unless the game is named. */
  readonly isFrozen?: boolean;
}

/** Trains the weights of a game that has its own. */
export const trainWeights = async (variant: Variant, { from, games, moveCost }: Recipe) =>
  train(variant, { ...DEFAULT_OPTIONS, games, moveCost }, await loadWeights(from));

/** Calibrates the chance of a game whose weights are already stored. */
export async function fitChance(variant: Variant, { from, games, deals, moveCost }: Recipe) {
  const weights = games > 0 ? variant.key : from;
  const player = new AutoPlayer(createEvaluator(await loadWeights(weights), moveCost));
  return { weights, moveCost, calibration: calibrate(player, variant, deals) };
}
