/**
 * Fits how much of the estimated cost of a move is real (`CostShares`). The real cost is measured by
 * letting hints play on from before the move and from after it, with the same unseen cards.
 */
import { dealPosition, hiddenCount, type Move, play, type Variant } from "../../src/engine";
import type { CostShares } from "../../src/search/evaluation/tuning";
import { type AutoPlayer, loadAutoPlayer } from "../../src/search/hints/auto-player";
import { QUICK_PLAN_BUDGET } from "../../src/search/hints/plans";
import { type RandomInt, seededRandom } from "../../src/search/random";
import {
  type Decision,
  decisionAfter,
  lastDecision,
  viewAt,
} from "../../src/search/review/decisions";
import {
  afterDrop,
  type EstimatedDrop,
  MoveJudge,
  whyHarmless,
} from "../../src/search/review/judge";
import { reshuffler } from "../../src/search/review/reshuffle";
import { Solver } from "../../src/search/solver/solver";
import { neverYield } from "../../src/search/time-slicing";
import { seenGame } from "../../src/search/view";
import { strayingLine } from "../players";

const FIRST_DEAL = 500_001;
const STRAYING_PERCENT = 60;
/** A move is played out once for each this much of estimated loss, since large ones tell most. */
const LOSS_PER_PLAYOUT = 0.04;
/**
 * The fit is drawn towards these shares, with the weight of about a hundred games. The smallest share
 * keeps a move that looks worse from ever counting as equal to the best.
 */
export const USUAL_SHARES: CostShares = { turning: 0.2, early: 1, late: 0.3 };
const PENALTY = 3;
const SMALLEST_PERCENT = 10;
const LARGEST_PERCENT = 150;
const WHOLE_DROP: CostShares = { turning: 1, early: 1, late: 1 };
const ROUNDS = 5;

interface Playout {
  readonly chance: number;
  readonly drop: EstimatedDrop;
  /** 1 if hints won before the move and lost after it, -1 for the reverse, and otherwise 0. */
  readonly loss: number;
}

const solver = new Solver();

export async function fitCostShares(variant: Variant, deals: number): Promise<CostShares> {
  const playouts: Playout[] = [];
  for (let deal = FIRST_DEAL; deal < FIRST_DEAL + deals; deal++)
    playouts.push(...(await playoutsOf(variant, deal)));
  return bestShares(playouts);
}

/** Plays out the costly-looking moves that a straying player makes in one deal. */
async function playoutsOf(variant: Variant, deal: number): Promise<Playout[]> {
  const player = await loadAutoPlayer(variant.key);
  const random = seededRandom(deal);
  const start = dealPosition(variant, deal);
  const line = strayingLine(player, start, STRAYING_PERCENT, random);
  const game = seenGame(start, line);
  const judge = await MoveJudge.load(game.start, solver, neverYield);
  const playouts: Playout[] = [];
  let decision = lastDecision({ ...game, log: [] });
  for (const move of line) {
    if (hiddenCount(decision.position) === 0) break;
    playouts.push(...(await playOut(player, judge, decision, move, random)));
    decision = decisionAfter(decision, move);
  }
  return playouts;
}

async function playOut(
  player: AutoPlayer,
  judge: MoveJudge,
  decision: Decision,
  move: Move,
  random: RandomInt,
): Promise<Playout[]> {
  const view = viewAt(decision);
  const drop = whyHarmless(view, move) ? null : await judge.estimateDrop(decision, move);
  if (!drop) return [];
  const { chance } = await judge.estimator.estimate(view);
  const estimatedLoss = chance - afterDrop(chance, drop, WHOLE_DROP);
  const length = Math.floor(estimatedLoss / LOSS_PER_PLAYOUT + random(100) / 100);
  return Array.from({ length }, reshuffler(view)).map((position) => {
    const [before, after] = [position, play(position, move)].map((from) =>
      player.wins(from, QUICK_PLAN_BUDGET),
    );
    return { chance, drop, loss: Number(before) - Number(after) };
  });
}

/** The shares, in whole hundredths, with the least squared error. They are improved one at a time. */
function bestShares(playouts: readonly Playout[]): CostShares {
  const names = Object.keys(USUAL_SHARES) as (keyof CostShares)[];
  const errorOf = (shares: CostShares) =>
    playouts.reduce(
      (sum, { chance, drop, loss }) => sum + (chance - afterDrop(chance, drop, shares) - loss) ** 2,
      names.reduce((sum, name) => sum + PENALTY * (shares[name] - USUAL_SHARES[name]) ** 2, 0),
    );
  let best = { shares: USUAL_SHARES, error: errorOf(USUAL_SHARES) };
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of names) {
      for (let percent = SMALLEST_PERCENT; percent <= LARGEST_PERCENT; percent++) {
        const shares = { ...best.shares, [name]: percent / 100 };
        const error = errorOf(shares);
        if (error < best.error) best = { shares, error };
      }
    }
  }
  return best.shares;
}
