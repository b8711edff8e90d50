/** Learns a variant's weights by self-play. docs/hints.md has the method and the commands. */
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import {
  dealPosition,
  hiddenCount,
  isVariantKey,
  play,
  VARIANTS,
  type Variant,
} from "../src/engine";
import { toMove } from "../src/search/core/steps";
import { Tree } from "../src/search/core/tree";
import { planFinish } from "../src/search/finish";
import { planTurns } from "../src/search/plan";
import { Features } from "../src/search/value/features";
import { Network, OUTPUT_ROW, WEIGHT_UNIT, WEIGHTS } from "../src/search/value/network";
import { TUNING } from "../src/search/value/tuning";
import { type View, visible } from "../src/search/view";
import { chanceOf, Learner, type Sample, sampleOf } from "./learner";

/** How far a position's target looks ahead to the result, rather than to the next estimate. */
const LAMBDA = 0.3;
/** What a lost game earns for the cards that it turned over, so that there is always a slope. */
const CONSOLATION = 0.05;
const REPORTS = 10;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "20000" },
    first: { type: "string", default: "1000000" },
    rate: { type: "string", default: "0.002" },
    reuse: { type: "string", default: "4" },
    from: { type: "string" },
  },
});
const [key, path] = positionals;
if (!isVariantKey(key) || !path) throw new Error("Name a variant, and a file for its weights.");

let seed = Number(options.first);
function random(): number {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

function startingWeights(): Float64Array {
  if (options.from) {
    const stored: number[] = JSON.parse(readFileSync(options.from, "utf8"));
    return Float64Array.from(stored, (weight) => weight * WEIGHT_UNIT);
  }
  return Float64Array.from({ length: WEIGHTS }, (_, at) =>
    at < OUTPUT_ROW ? (random() - 0.5) / 10 : 0.3 * (-1) ** at,
  );
}

const tree = new Tree();
const features = new Features();
const network = new Network(startingWeights());
const learner = new Learner(network, random);
const NOISE = 0.1;

/** Plans with some noise, so that the network also meets the positions that it would pass over. */
function explore(view: View) {
  let bestScore = -Infinity;
  let bestLogOdds = 0;
  const [line] = planTurns(tree, view, [], (board, moves) => {
    const logOdds = network.logOdds(features.read(board));
    const score = logOdds - TUNING[view.variant].moveCost * moves;
    if (score > bestScore) [bestScore, bestLogOdds] = [score, logOdds];
    return score - NOISE * Math.log(-Math.log(random()));
  });
  return { line, best: chanceOf(bestLogOdds) };
}

/** Plays a deal, and returns its reward and the position chosen before each card turned over. */
function selfPlay(variant: Variant, deal: number) {
  let position = dealPosition(variant, deal);
  const dealt = hiddenCount(position);
  const chosen: { sample: Sample; estimate: number; best: number }[] = [];
  while (hiddenCount(position) > 0) {
    const view = visible(position);
    const { line, best } = explore(view);
    if (!line) return { chosen, reward: (CONSOLATION * chosen.length) / dealt };
    tree.board.load(view);
    for (const step of line) {
      tree.board.apply(step);
      position = play(position, toMove(step));
    }
    const estimate = chanceOf(network.logOdds(features.read(tree.board)));
    chosen.push({ sample: sampleOf(features), estimate, best });
  }
  return { chosen, reward: planFinish(tree, visible(position), []) ? 1 : CONSOLATION };
}

function save(path: string): void {
  const stored = Array.from(learner.average, (weight) => Math.round(weight / WEIGHT_UNIT));
  writeFileSync(path, `${JSON.stringify(stored)}\n`);
}

const games = Number(options.games);
const period = Math.ceil(games / REPORTS);
let wins = 0;
for (let game = 1; game <= games; game++) {
  const { chosen, reward } = selfPlay(VARIANTS[key], Number(options.first) + game);
  const rate = Number(options.rate) * (1 - (0.9 * game) / games);
  let target = reward;
  for (const { sample, estimate, best } of chosen.reverse()) {
    learner.teach(sample, target, rate, Number(options.reuse));
    target = Math.max(0, Math.min(1, best + LAMBDA * (target - estimate)));
  }
  if (reward === 1) wins++;
  if (game % period === 0) {
    const seconds = (process.cpuUsage().user / 1e6).toFixed(0);
    console.log(`${game} games, ${seconds} s: ${((100 * wins) / period).toFixed(1)}% won lately`);
    save(path);
    wins = 0;
  }
}
