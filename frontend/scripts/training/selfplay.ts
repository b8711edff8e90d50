/** Learns a game's weights by self-play. docs/hints.md has the method. */
import { dealPosition, hiddenCount, play, type Variant } from "../../src/engine";
import { toMove } from "../../src/search/core/steps";
import { Tree } from "../../src/search/core/tree";
import { logistic } from "../../src/search/evaluation/chance";
import { Features } from "../../src/search/evaluation/features";
import type { Judge } from "../../src/search/evaluation/judge";
import { Network, OUTPUT_ROW, WEIGHT_UNIT, WEIGHTS } from "../../src/search/evaluation/network";
import { canFinish } from "../../src/search/finish";
import { HASTY, planTurns } from "../../src/search/plan";
import { type View, viewOf } from "../../src/search/view";
import { Learner, type Sample, sampleOf } from "./learner";

/** How far a position's target looks ahead to the result, rather than to the next estimate. */
const LAMBDA = 0.3;
/** What a lost game earns for the cards that it turned over, so that there is always a slope. */
const CONSOLATION = 0.05;
const NOISE = 0.1;
const REPORTS = 10;

export interface Schooling {
  readonly games: number;
  /** Deals start after this one, which also seeds the run. */
  readonly first: number;
  /** The learning rate, which falls to a tenth over the run. */
  readonly rate: number;
  /** How often a position is learnt from, on average. */
  readonly reuse: number;
  readonly moveCost: number;
}

export const USUAL = { first: 1_000_000, rate: 0.002, reuse: 4 };

const tree = new Tree();
const features = new Features();

/** Weights as they are stored, learnt from those given or else from random ones. */
export function train(variant: Variant, schooling: Schooling, from?: readonly number[]): number[] {
  const { games, first, rate, reuse, moveCost } = schooling;
  const random = lehmer(first);
  const network = from ? Network.fromStored(from) : randomNetwork(random);
  const learner = new Learner(network, random);
  const period = Math.ceil(games / REPORTS);
  let wins = 0;
  for (let game = 1; game <= games; game++) {
    const { chosen, reward } = selfPlay({ network, moveCost, random }, variant, first + game);
    let target = reward;
    for (const { sample, estimate, best } of chosen.reverse()) {
      learner.teach(sample, target, rate * (1 - (0.9 * game) / games), reuse);
      target = Math.max(0, Math.min(1, best + LAMBDA * (target - estimate)));
    }
    if (reward === 1) wins++;
    if (game % period !== 0) continue;
    console.log(`${variant.key}: ${game} games, ${((100 * wins) / period).toFixed(1)}% won lately`);
    wins = 0;
  }
  return Array.from(learner.average, (weight) => Math.round(weight / WEIGHT_UNIT));
}

function lehmer(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const randomNetwork = (random: () => number): Network =>
  new Network(
    Float64Array.from({ length: WEIGHTS }, (_, at) =>
      at < OUTPUT_ROW ? (random() - 0.5) / 10 : 0.3 * (-1) ** at,
    ),
  );

interface Pupil {
  readonly network: Network;
  readonly moveCost: number;
  readonly random: () => number;
}

/** Plays a deal, and returns its reward and the position chosen before each card turned over. */
function selfPlay(pupil: Pupil, variant: Variant, deal: number) {
  let position = dealPosition(variant, deal);
  const dealt = hiddenCount(position);
  const chosen: { sample: Sample; estimate: number; best: number }[] = [];
  while (hiddenCount(position) > 0) {
    const view = viewOf(position);
    const { line, best } = explore(pupil, view);
    if (!line) return { chosen, reward: (CONSOLATION * chosen.length) / dealt };
    position = line.map(toMove).reduce(play, position);
    features.read(tree.board.load(view).play(line));
    const estimate = logistic(pupil.network.logOdds(features));
    chosen.push({ sample: sampleOf(features), estimate, best });
  }
  return { chosen, reward: canFinish(tree, viewOf(position)) ? 1 : CONSOLATION };
}

/** Plans with some noise, so that the network also meets the positions that it would pass over. */
function explore({ network, moveCost, random }: Pupil, view: View) {
  let bestScore = -Infinity;
  let bestLogOdds = 0;
  const noisy: Judge = (board, moves) => {
    const logOdds = network.logOdds(features.read(board));
    const score = logOdds - moveCost * moves;
    if (score > bestScore) [bestScore, bestLogOdds] = [score, logOdds];
    return score - NOISE * Math.log(-Math.log(random()));
  };
  return { line: planTurns(tree, view, [], noisy, HASTY)[0], best: logistic(bestLogOdds) };
}
