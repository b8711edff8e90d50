/** Fits the factors that make a network's figure a chance. docs/review.md has the method. */
// biome-ignore-all lint/style/noNonNullAssertion: arrays of one fixed length
import { dealPosition, type Variant } from "../../src/engine";
import { Reachability } from "../../src/search/core/reachability";
import { calibrationTerms, chanceFromTerms } from "../../src/search/evaluation/chance";
import type { AutoPlayer } from "../../src/search/hints/auto-player";
import { FULL_PLAN_BUDGET } from "../../src/search/hints/plans";
import type { PositionView } from "../../src/search/view";
import { samplesOf } from "../samples";

const FIRST_DEAL = 500_001;
/** A messy position counts for more, since a deal gives fewer of them. */
const MESSY_WEIGHT = 3;
/** The network's own figure, from which the fit starts and towards which it is gently pulled. */
const UNCHANGED = [0, 1, -1, 0, 0];
const PULL = 5;
const ROUNDS = 2000;

const reach = new Reachability();

interface Row {
  readonly terms: readonly number[];
  readonly won: number;
  readonly weight: number;
}

export function calibrate(player: AutoPlayer, variant: Variant, deals: number): number[] {
  const rows: Row[] = [];
  for (let deal = FIRST_DEAL; deal < FIRST_DEAL + deals; deal++) {
    for (const { view, isCareless, isWon } of samplesOf(
      player,
      dealPosition(variant, deal),
      deal,
    )) {
      const terms = termsOfBest(player, view);
      if (terms) rows.push({ terms, won: Number(isWon), weight: isCareless ? MESSY_WEIGHT : 1 });
    }
  }
  return regress(rows).map((factor) => Number(factor.toFixed(3)));
}

/** What `Player.prospect` would weigh, or null where it says 0 without weighing. */
function termsOfBest(player: AutoPlayer, view: PositionView): number[] | null {
  if (reach.isLost(player.boardAfter(view, []))) return null;
  const plan = player.plan(view, FULL_PLAN_BUDGET);
  const board = player.boardAfter(view, plan);
  return plan.length === 0 || reach.isLost(board) ? null : calibrationTerms(board, player.judge);
}

/** Logistic regression, by Newton's method on one factor at a time. */
function regress(rows: readonly Row[]): number[] {
  const factors = [...UNCHANGED];
  for (let round = 0; round < ROUNDS; round++) {
    const index = round % factors.length;
    let slope = PULL * (UNCHANGED[index]! - factors[index]!);
    let curve = PULL;
    for (const { terms, won, weight } of rows) {
      const chance = chanceFromTerms(terms, factors);
      slope += weight * (won - chance) * terms[index]!;
      curve += weight * chance * (1 - chance) * terms[index]! ** 2;
    }
    factors[index]! += slope / curve;
  }
  return factors;
}
