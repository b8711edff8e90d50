/**
 * Trains a game's weights by self-play, with TD(λ).
 *
 * The network plays deals by choosing plans, with a little noise. After each game, every position
 * that it chose gets a target that blends the result of the game with the best estimate at the next
 * choice, and the `Trainer` moves the network's estimates towards those targets.
 */
import { dealPosition, hiddenCount, play, type Variant } from "../../src/engine";
import { toMove } from "../../src/search/core/steps";
import { SearchTree } from "../../src/search/core/tree";
import { logistic } from "../../src/search/evaluation/chance";
import type { Evaluator } from "../../src/search/evaluation/evaluator";
import { BoardFeatures } from "../../src/search/evaluation/features";
import {
  OUTPUT_ROW,
  ValueNetwork,
  WEIGHT_UNIT,
  WEIGHTS,
} from "../../src/search/evaluation/network";
import { canFinish } from "../../src/search/hints/finish";
import { findPlans, QUICK_PLAN_BUDGET } from "../../src/search/hints/plans";
import { type PositionView, viewOf } from "../../src/search/view";
import { sampleOf, Trainer, type TrainingSample } from "./trainer";

/** λ: how much a target depends on the game's result, as against the next estimate. */
const LAMBDA = 0.3;
/**
 * The most that a lost game earns, for the cards that it turned over. It gives the network
 * something to learn from even while it loses every game.
 */
const LOSS_REWARD = 0.05;
const NOISE = 0.1;
const REPORTS = 10;

export interface TrainingOptions {
  readonly games: number;
  /** Deals start after this one, which also seeds the run. */
  readonly first: number;
  /** The learning rate, which falls to a tenth over the run. */
  readonly rate: number;
  /** How often a position is learnt from, on average. */
  readonly reuse: number;
  readonly moveCost: number;
}

export const DEFAULT_OPTIONS = { first: 1_000_000, rate: 0.002, reuse: 4 };

const tree = new SearchTree();
const features = new BoardFeatures();

/**
 * Returns weights in their stored form. Training starts from `from`, or else from random weights.
 */
export function train(
  variant: Variant,
  options: TrainingOptions,
  from?: readonly number[],
): number[] {
  const { games, first, rate, reuse, moveCost } = options;
  const random = lehmer(first);
  const network = from ? ValueNetwork.fromStored(from) : randomNetwork(random);
  const trainer = new Trainer(network, random);
  const period = Math.ceil(games / REPORTS);
  let wins = 0;
  for (let game = 1; game <= games; game++) {
    const { chosen, reward } = selfPlay({ network, moveCost, random }, variant, first + game);
    let target = reward;
    for (const { sample, estimate, best } of chosen.reverse()) {
      trainer.addSample(sample, target, rate * (1 - (0.9 * game) / games), reuse);
      target = Math.max(0, Math.min(1, best + LAMBDA * (target - estimate)));
    }
    if (reward === 1) wins++;
    if (game % period !== 0) continue;
    console.log(`${variant.key}: ${game} games, ${((100 * wins) / period).toFixed(1)}% won lately`);
    wins = 0;
  }
  return Array.from(trainer.average, (weight) => Math.round(weight / WEIGHT_UNIT));
}

/** A seeded Lehmer random number generator, giving numbers between 0 and 1. */
function lehmer(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const randomNetwork = (random: () => number): ValueNetwork =>
  new ValueNetwork(
    Float64Array.from({ length: WEIGHTS }, (_, at) =>
      at < OUTPUT_ROW ? (random() - 0.5) / 10 : 0.3 * (-1) ** at,
    ),
  );

interface Policy {
  readonly network: ValueNetwork;
  readonly moveCost: number;
  readonly random: () => number;
}

/** Plays a deal, and returns its reward and the position chosen before each card turned over. */
function selfPlay(policy: Policy, variant: Variant, deal: number) {
  let position = dealPosition(variant, deal);
  const dealt = hiddenCount(position);
  const chosen: { sample: TrainingSample; estimate: number; best: number }[] = [];
  while (hiddenCount(position) > 0) {
    const view = viewOf(position);
    const { line, best } = explore(policy, view);
    if (!line) return { chosen, reward: (LOSS_REWARD * chosen.length) / dealt };
    position = line.map(toMove).reduce(play, position);
    features.read(tree.board.load(view).play(line));
    const estimate = logistic(policy.network.logOdds(features));
    chosen.push({ sample: sampleOf(features), estimate, best });
  }
  return { chosen, reward: canFinish(tree, viewOf(position)) ? 1 : LOSS_REWARD };
}

/** Plans with some noise, so that the network also meets the positions that it would pass over. */
function explore({ network, moveCost, random }: Policy, view: PositionView) {
  let bestScore = -Infinity;
  let bestLogOdds = 0;
  const noisy: Evaluator = (board, moves) => {
    const logOdds = network.logOdds(features.read(board));
    const score = logOdds - moveCost * moves;
    if (score > bestScore) [bestScore, bestLogOdds] = [score, logOdds];
    return score - NOISE * Math.log(-Math.log(random()));
  };
  return {
    line: findPlans(tree, view, [], noisy, QUICK_PLAN_BUDGET)[0],
    best: logistic(bestLogOdds),
  };
}
