/**
 * The accuracy and the mistakes of the player's games. They come from the review, which runs in a
 * worker, and are cached in localStorage. Analysing a game logs no help and changes no game, so a
 * screen that shows a better move in a game that is not won must log that help itself.
 */
import { computed } from "@preact/signals";
import { digest } from "../engine";
import { isMoveOrUndo } from "../sync/core/logs";
import type { GameLibrary, SavedGame } from "../sync/library";
import { storedRecord } from "../ui/stored-record";
import { type AnalysedGame, MISTAKE_KINDS, toAnalysedGame } from "./review-figures";
import { searches, startPosition } from "./searches";

/** Raise this when the review's results or `AnalysedGame` change. Older entries are then ignored. */
const ANALYSIS_VERSION = 1;
/** Enough for the 60 games that Statistics compares, in each of the seven variants. */
export const MAX_ANALYSED_GAMES = 500;

type CacheEntry = readonly [key: string, analysed: AnalysedGame];

/** The entries are in the order in which they were analysed. */
const stored = storedRecord("northlight.analysed", { analysisVersion: 0, games: [] as unknown[] });

const cache = computed((): ReadonlyMap<string, AnalysedGame> => {
  const { analysisVersion, games } = stored.value;
  const isUsable = analysisVersion === ANALYSIS_VERSION && Array.isArray(games);
  return new Map(isUsable ? games.filter(isCacheEntry) : []);
});

/** A damaged entry is left out, so its game is analysed again. */
function isCacheEntry(entry: unknown): entry is CacheEntry {
  if (!Array.isArray(entry)) return false;
  const { accuracy, mistakeCount, mistakes } = entry[1] ?? {};
  return (
    (accuracy === null || Number.isFinite(accuracy)) &&
    Number.isInteger(mistakeCount) &&
    Array.isArray(mistakes) &&
    mistakes.every(
      (mistake) => Number.isInteger(mistake?.moveIndex) && MISTAKE_KINDS.includes(mistake.kind),
    )
  );
}

const keysOfGames = new WeakMap<SavedGame, string>();

/**
 * The key is made of everything that the results depend on, so a game whose log has changed is not
 * found. It leaves out what follows the last move, such as the hint that opening a review logs.
 */
function cacheKey(game: SavedGame): string {
  let key = keysOfGames.get(game);
  if (key === undefined) {
    const length = game.log.map(isMoveOrUndo).lastIndexOf(true) + 1;
    key = `${game.variant} ${game.deal} ${length} ${digest(game.log.slice(0, length))}`;
    keysOfGames.set(game, key);
  }
  return key;
}

/** Undefined if the game, as it now stands, has not been analysed. Reading subscribes a component. */
export const cachedAnalysis = (game: SavedGame): AnalysedGame | undefined =>
  cache.value.get(cacheKey(game));

/** Answers from the cache if it can. Otherwise it rejects as `searches.reviewGame` does. */
export async function analyseGame(
  library: GameLibrary,
  game: SavedGame,
  signal?: AbortSignal,
): Promise<AnalysedGame> {
  const key = cacheKey(game);
  const cached = cache.peek().get(key);
  if (cached) return cached;
  const review = await searches.reviewGame(startPosition(game), game.log, { signal });
  const analysed = toAnalysedGame(review);
  // The player may have deleted everything during the search, and nothing may be left behind.
  if (library.get(game.id)) {
    const games = [...new Map(cache.peek()).set(key, analysed)].slice(-MAX_ANALYSED_GAMES);
    stored.update({ analysisVersion: ANALYSIS_VERSION, games });
  }
  return analysed;
}

/** Analyses the games one at a time, in the order given. The results are in the same order. */
export async function analyseGames(
  library: GameLibrary,
  games: readonly SavedGame[],
  signal?: AbortSignal,
): Promise<AnalysedGame[]> {
  const results: AnalysedGame[] = [];
  for (const game of games) results.push(await analyseGame(library, game, signal));
  return results;
}
