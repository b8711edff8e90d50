import type { SearchBoard } from "../core/board";
import type { Evaluator } from "./evaluator";
import { tuningOf } from "./tuning";

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/**
 * What the calibration weighs, for a board on which a card is about to turn over. The network was
 * trained to choose, with a reward for lost games too, so its own figure is not yet a chance.
 */
export function calibrationTerms(board: SearchBoard, judge: Evaluator): number[] {
  const logOdds = Math.max(-8, Math.min(8, judge(board, 0)));
  const hidden = board.unseenCount / Math.max(board.unseenCount, board.rules.dealtDown);
  return [1, Math.log(logistic(logOdds)), Math.log(logistic(-logOdds)), hidden, hidden * logOdds];
}

export const chanceFromTerms = (terms: readonly number[], factors: readonly number[]): number =>
  logistic(terms.reduce((sum, term, index) => sum + term * (factors[index] ?? 0), 0));

export const winChance = (board: SearchBoard, judge: Evaluator): number =>
  chanceFromTerms(calibrationTerms(board, judge), tuningOf(board.rules.variant.key).calibration);
