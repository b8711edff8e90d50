import type { Board } from "../core/board";
import type { Judge } from "./judge";
import { tuningOf } from "./tuning";

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/**
 * What the calibration weighs, for a board on which a card is about to turn over. The network was
 * trained to choose, with a reward for lost games too, so its own figure is not yet a chance.
 */
export function termsOf(board: Board, judge: Judge): number[] {
  const logOdds = Math.max(-8, Math.min(8, judge(board, 0)));
  const hidden = board.hidden / Math.max(board.hidden, board.rules.dealtDown);
  return [1, Math.log(logistic(logOdds)), Math.log(logistic(-logOdds)), hidden, hidden * logOdds];
}

export const weigh = (terms: readonly number[], factors: readonly number[]): number =>
  logistic(terms.reduce((sum, term, index) => sum + term * (factors[index] ?? 0), 0));

export const chanceOn = (board: Board, judge: Judge): number =>
  weigh(termsOf(board, judge), tuningOf(board.rules.variant.key).calibration);
