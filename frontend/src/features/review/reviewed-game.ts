/** Prepares a saved game for the analysis board, and runs its review. */
import { extend, movesOf, newGame, type Position, positionsOf, VARIANTS } from "../../engine";
import { searches } from "../../game/searches";
import type { GameReview, ReviewRow } from "../../search";
import type { SavedGame } from "../../sync/library";
import type { MoveSequence } from "../analysis-board";

/** A game as it was when its review opened, with the moves that stand after undos. */
export interface ReviewedGame extends MoveSequence {
  readonly game: SavedGame;
  readonly start: Position;
  /** For each column, how many cards the game never showed, even in moves that were undone. */
  readonly unseen: readonly number[];
}

export function toReviewedGame(game: SavedGame): ReviewedGame {
  let state = newGame(VARIANTS[game.variant], game.deal);
  const start = state.position;
  let unseen = start.columns.map(({ down }) => down);
  for (const entry of game.log) {
    state = extend(state, [entry]);
    unseen = state.position.columns.map(({ down }, column) => Math.min(down, unseen[column] ?? 0));
  }
  return { game, start, unseen, moves: movesOf(state), positions: positionsOf(state) };
}

export interface ReviewSoFar {
  readonly rows: readonly ReviewRow[];
  /** Undefined until every move has its row. */
  readonly finished?: GameReview;
}

export async function runReview(
  { start, game }: ReviewedGame,
  signal: AbortSignal,
  report: (review: ReviewSoFar) => void,
): Promise<ReviewSoFar> {
  let rows: readonly ReviewRow[] = [];
  const finished = await searches.reviewGame(start, game.log, {
    signal,
    onProgress: (progress) => {
      rows = rows.slice(0, progress.from).concat(progress.rows);
      report({ rows });
    },
  });
  return { rows: finished.rows, finished };
}
