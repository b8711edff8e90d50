/** Which of a game's moves are set as puzzles in Try again. */
import type { Move } from "../../engine";
import type { MoveFault, Plan, ReviewRow, TurningPoint } from "../../search";
import type { ReviewedGame, ReviewSoFar } from "./reviewed-game";

/** A move from a game, which the player is asked to improve on. */
export interface Puzzle {
  readonly reviewed: ReviewedGame;
  readonly moveIndex: number;
  readonly better: Plan;
  /** What was wrong with the move that was played. */
  readonly fault: MoveFault;
  /** The chance after the move that was played. */
  readonly afterPlayed: number;
  /** Only for a lesson's turning point, where an answer must keep a win. */
  readonly winningLine?: readonly Move[];
}

/**
 * Whether a move is offered as a puzzle, so that its answer must stay hidden at first. Until the
 * review has finished, any move that cost something may turn out to be among the costliest.
 */
export function isPuzzle({ rows, finished }: ReviewSoFar, moveIndex: number): boolean {
  const row = rows[moveIndex];
  if (!row?.better) return false;
  return row.mark !== null || (finished?.costliest.includes(moveIndex) ?? true);
}

export const puzzlesOf = (
  reviewed: ReviewedGame,
  rows: readonly ReviewRow[],
  isWanted: (row: ReviewRow, moveIndex: number) => boolean,
): Puzzle[] =>
  rows.flatMap((row, moveIndex) =>
    row.better && row.reason && isWanted(row, moveIndex)
      ? [{ reviewed, moveIndex, better: row.better, fault: row.reason, afterPlayed: row.after }]
      : [],
  );

export const turningPointPuzzle = (
  reviewed: ReviewedGame,
  { moveIndex, plan, reason, afterPlayed, line }: TurningPoint,
): Puzzle => ({ reviewed, moveIndex, better: plan, fault: reason, afterPlayed, winningLine: line });
