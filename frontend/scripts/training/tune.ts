import type { Variant } from "../../src/engine";
import { Player } from "../../src/search/player";
import { judgeOf, loadWeights } from "../../src/search/value/judge";
import type { Tuning } from "../../src/search/value/tuning";
import { calibrate } from "./calibrate";
import { train, USUAL } from "./selfplay";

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

/** A game's tuning, and its weights if it has its own. The same recipe gives the same numbers. */
export async function tune(variant: Variant, recipe: Recipe) {
  const { from, games, deals, moveCost } = recipe;
  const inherited = await loadWeights(from);
  const learnt = games > 0 ? train(variant, { ...USUAL, games, moveCost }, inherited) : null;
  const player = new Player(judgeOf(learnt ?? inherited, moveCost));
  const tuning: Tuning = {
    weights: learnt ? variant.key : from,
    moveCost,
    calibration: calibrate(player, variant, deals),
  };
  return { tuning, learnt };
}
