/**
 * Fits the factors that turn the network's output into a chance (`search/evaluation/chance.ts`).
 */
// biome-ignore-all lint/style/noNonNullAssertion: arrays of one fixed length
import { dealPosition, type Variant } from "../../src/engine";
import { Reachability } from "../../src/search/core/reachability";
import { calibrationTerms, chanceFromTerms } from "../../src/search/evaluation/chance";
import type { AutoPlayer } from "../../src/search/hints/auto-player";
import { FULL_PLAN_BUDGET } from "../../src/search/hints/plans";
import type { PositionView } from "../../src/search/view";
import { samplesOf } from "../samples";

const FIRST_DEAL = 500_001;
/** A position from a careless game counts for more, since a deal gives fewer of them. */
const CARELESS_WEIGHT = 3;
/**
 * The factors that leave the network's output as it is. The fit starts from them, and an L2 penalty
 * of strength `PENALTY` keeps it near them.
 */
const UNCHANGED = [0, 1, -1, 0, 0];
const PENALTY = 5;
const ROUNDS = 2000;

const reachability = new Reachability();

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
      if (terms) rows.push({ terms, won: Number(isWon), weight: isCareless ? CARELESS_WEIGHT : 1 });
    }
  }
  return regress(rows).map((factor) => Number(factor.toFixed(3)));
}

/** The terms for the best plan, or null if there is none or a card can never move. */
function termsOfBest(player: AutoPlayer, view: PositionView): number[] | null {
  if (reachability.isLost(player.boardAfter(view, []))) return null;
  const plan = player.plan(view, FULL_PLAN_BUDGET);
  const board = player.boardAfter(view, plan);
  return plan.length === 0 || reachability.isLost(board)
    ? null
    : calibrationTerms(board, player.evaluate);
}

/** Logistic regression, by Newton's method on one factor at a time. */
function regress(rows: readonly Row[]): number[] {
  const factors = [...UNCHANGED];
  for (let round = 0; round < ROUNDS; round++) {
    const index = round % factors.length;
    let slope = PENALTY * (UNCHANGED[index]! - factors[index]!);
    let curvature = PENALTY;
    for (const { terms, won, weight } of rows) {
      const chance = chanceFromTerms(terms, factors);
      slope += weight * (won - chance) * terms[index]!;
      curvature += weight * chance * (1 - chance) * terms[index]! ** 2;
    }
    factors[index]! += slope / curvature;
  }
  return factors;
}
