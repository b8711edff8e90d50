import { analyseGames, cachedAnalysis } from "../../game/analysed-games";
import type { AnalysedGame } from "../../game/review-figures";
import type { GameLibrary, SavedGame } from "../../sync/library";
import { useSearch } from "../practice";

export interface AnalysesState {
  /** Undefined until every game is analysed, so that no figure rests on a part of the games. */
  readonly analyses: ReadonlyMap<SavedGame, AnalysedGame> | undefined;
  readonly done: number;
  readonly error: string | undefined;
  readonly retry: () => void;
}

/** Analyses those of the games that are not in the cache, for as long as the component is shown. */
export function useAnalyses(library: GameLibrary, games: readonly SavedGame[]): AnalysesState {
  const { value, error, retry } = useSearch(
    (signal) => analyseGames(library, games, signal),
    [games.map(({ id, log, playedAt }) => `${id} ${log.length} ${playedAt}`).join()],
  );
  const known = new Map<SavedGame, AnalysedGame>();
  games.forEach((game, index) => {
    const analysed = value?.[index] ?? cachedAnalysis(game);
    if (analysed) known.set(game, analysed);
  });
  const isComplete = known.size === games.length;
  return { analyses: isComplete ? known : undefined, done: known.size, error, retry };
}
