/** Tells a puzzle that is worth solving from a dull one. */
import type { SearchBoard } from "../core/board";
import { HOME, reversed, type SearchStep, TURNS, targetOf } from "../core/steps";
import { legalSteps } from "./legal-steps";
import { findShortestLines } from "./shortest-lines";

/** Whether more than half of a line's moves go to the foundations. */
export const isMostlyHomeMoves = (line: readonly SearchStep[]): boolean =>
  line.filter((step) => targetOf(step) === HOME).length > line.length / 2;

/**
 * No answer may consist mostly of moves home, and at least half of the first moves must be wrong.
 * `answers` are the board's shortest lines.
 */
export function isWorthSolving(board: SearchBoard, answers: readonly SearchStep[][]): boolean {
  if (answers.some(isMostlyHomeMoves)) return false;
  const movesLeft = (answers[0] as SearchStep[]).length - 1;
  const isRight = (step: SearchStep) => {
    if (step & TURNS) return true;
    board.apply(step);
    const rest = findShortestLines(board, movesLeft);
    board.apply(reversed(step));
    return rest.kind === "found";
  };
  const firstSteps = legalSteps(board);
  return firstSteps.filter(isRight).length <= firstSteps.length / 2;
}
