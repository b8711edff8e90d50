/** Fits the factors that make a network's figure a chance. docs/review.md has the method. */
// biome-ignore-all lint/style/noNonNullAssertion: arrays of one fixed length
import { dealPosition, type Variant } from "../../src/engine";
import { Reach } from "../../src/search/core/reach";
import { termsOf, weigh } from "../../src/search/evaluation/chance";
import { LAST_RESORT } from "../../src/search/plan";
import type { Player } from "../../src/search/player";
import type { View } from "../../src/search/view";
import { samplesOf } from "../samples";

const FIRST_DEAL = 500_001;
/** A messy position counts for more, since a deal gives fewer of them. */
const MESSY_WEIGHT = 3;
/** The network's own figure, from which the fit starts and towards which it is gently pulled. */
const UNCHANGED = [0, 1, -1, 0, 0];
const PULL = 5;
const ROUNDS = 2000;

const reach = new Reach();

interface Row {
  readonly terms: readonly number[];
  readonly won: number;
  readonly weight: number;
}

export function calibrate(player: Player, variant: Variant, deals: number): number[] {
  const rows: Row[] = [];
  for (let deal = FIRST_DEAL; deal < FIRST_DEAL + deals; deal++) {
    for (const { view, isMessy, isWon } of samplesOf(player, dealPosition(variant, deal), deal)) {
      const terms = termsOfBest(player, view);
      if (terms) rows.push({ terms, won: Number(isWon), weight: isMessy ? MESSY_WEIGHT : 1 });
    }
  }
  return regress(rows).map((factor) => Number(factor.toFixed(3)));
}

/** What `Player.prospect` would weigh, or null where it says 0 without weighing. */
function termsOfBest(player: Player, view: View): number[] | null {
  if (reach.isDoomed(player.boardAfter(view, []))) return null;
  const plan = player.plan(view, LAST_RESORT);
  const board = player.boardAfter(view, plan);
  return plan.length === 0 || reach.isDoomed(board) ? null : termsOf(board, player.judge);
}

/** Logistic regression, by Newton's method on one factor at a time. */
function regress(rows: readonly Row[]): number[] {
  const factors = [...UNCHANGED];
  for (let round = 0; round < ROUNDS; round++) {
    const index = round % factors.length;
    let slope = PULL * (UNCHANGED[index]! - factors[index]!);
    let curve = PULL;
    for (const { terms, won, weight } of rows) {
      const chance = weigh(terms, factors);
      slope += weight * (won - chance) * terms[index]!;
      curve += weight * chance * (1 - chance) * terms[index]! ** 2;
    }
    factors[index]! += slope / curve;
  }
  return factors;
}
