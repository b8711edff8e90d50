/** Finds the mistakes of the player's own games, and turns them into puzzles for Try again. */
import { cachedAnalysis } from "../../game/analysed-games";
import type { GameMistake } from "../../game/review-figures";
import { searches } from "../../game/searches";
import { countedBranches } from "../../game/statistics";
import type { ReviewRow } from "../../search";
import type { GameLibrary, SavedGame } from "../../sync/library";
import { type Puzzle, puzzlesOf, toReviewedGame } from "../review";

const RECENT_GAMES = 30;

export interface OwnMistake extends GameMistake {
  /** Names it in the stored progress. */
  readonly id: string;
  readonly game: SavedGame;
}

/** Newest first. A game in progress is left out, since a puzzle from it would be a hint. */
export const recentFinishedGames = (library: GameLibrary): SavedGame[] =>
  [...countedBranches(library.all()).values()]
    .filter((game) => game.summary.status !== "playing")
    .sort((one, other) => other.playedAt - one.playedAt)
    .slice(0, RECENT_GAMES);

/** The mistakes and slips of those games that have been analysed so far. */
export const knownMistakes = (games: readonly SavedGame[]): OwnMistake[] =>
  games.flatMap((game) =>
    (cachedAnalysis(game)?.mistakes ?? []).map((mistake) => ({
      ...mistake,
      id: `${game.id} ${mistake.moveIndex}`,
      game,
    })),
  );

/** The stored analysis has no better moves, so a game is reviewed once more when it is needed. */
const reviewedRows = new WeakMap<SavedGame, readonly ReviewRow[]>();

/** Undefined if the review has no better move to offer there. */
export async function loadMistakePuzzle(
  { game, moveIndex }: OwnMistake,
  signal: AbortSignal,
): Promise<Puzzle | undefined> {
  const reviewed = toReviewedGame(game);
  const rows =
    reviewedRows.get(game) ??
    (await searches.reviewGame(reviewed.start, game.log, { signal })).rows;
  reviewedRows.set(game, rows);
  return puzzlesOf(reviewed, rows, (_, index) => index === moveIndex)[0];
}
