/**
 * Turns the network's output into a chance of winning.
 *
 * The network was trained to choose between plans, with a small reward for lost games too, so its
 * output is not yet a probability. A logistic regression corrects it.
 * `scripts/training/calibrate.ts` fits the factors for each game.
 */
import type { SearchBoard } from "../core/board";
import type { Evaluator } from "./evaluator";
import { tuningOf } from "./tuning";

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export const logOddsOf = (chance: number): number => Math.log(chance / (1 - chance));

/** The inputs of the regression, for a board on which an unseen card is about to turn over. */
export function calibrationTerms(board: SearchBoard, evaluate: Evaluator): number[] {
  const logOdds = Math.max(-8, Math.min(8, evaluate(board, 0)));
  const unseenShare = board.unseenCount / Math.max(board.unseenCount, board.rules.dealtDown);
  return [
    1,
    Math.log(logistic(logOdds)),
    Math.log(logistic(-logOdds)),
    unseenShare,
    unseenShare * logOdds,
  ];
}

export const chanceFromTerms = (terms: readonly number[], factors: readonly number[]): number =>
  logistic(terms.reduce((sum, term, index) => sum + term * (factors[index] ?? 0), 0));

export const winChance = (board: SearchBoard, evaluate: Evaluator): number =>
  chanceFromTerms(calibrationTerms(board, evaluate), tuningOf(board.rules.variant.key).calibration);
