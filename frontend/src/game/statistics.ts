/** The counting of statistics, as on the server. tests/vectors/stats.json holds the two equal. */
import type { VariantKey } from "../engine";
import { branchGroupKey, outranks } from "../sync/branches";
import type { GameKind, SavedGame } from "../sync/library";

export interface StatsScope {
  readonly variant: VariantKey | "all";
  readonly deals: Exclude<GameKind, "archive"> | "all";
}

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly winRate: number | null;
  readonly currentStreak: number;
  readonly bestStreak: number;
  readonly bestScore: number | null;
  readonly bestTimeMs: number | null;
  readonly averageTimeMs: number | null;
  readonly fewestMoves: number | null;
  readonly cleanWins: number;
}

// The clock is the device's, so a time counts only if a person could have played it.
const SHORTEST_WIN_MS = 10_000;
const SHORTEST_MOVE_MS = 100;
const LONGEST_WIN_MS = 24 * 60 * 60 * 1000;

export const isWin = (game: SavedGame): boolean => game.summary.status === "won";

/** A carried-over game has left its undos behind, in the log that it outgrew. */
export function isCleanWin(game: SavedGame): boolean {
  const { undos, hints, peeks } = game.summary;
  return isWin(game) && undos + hints + peeks === 0 && game.continues === null;
}

const maySetRecords = (game: SavedGame): boolean => isWin(game) && game.summary.peeks === 0;

export function isTimedWin(game: SavedGame): boolean {
  const shortest = Math.max(SHORTEST_WIN_MS, SHORTEST_MOVE_MS * game.summary.moves);
  return maySetRecords(game) && game.elapsedMs >= shortest && game.elapsedMs <= LONGEST_WIN_MS;
}

/** Those with a move in them, less any unfinished one that was carried over to another. */
export function playedGames(games: readonly SavedGame[]): SavedGame[] {
  const played = games.filter((game) => game.summary.played);
  const replaced = new Set(played.map((game) => game.continues));
  return played.filter((game) => isWin(game) || !replaced.has(game.id));
}

/** For each game and each daily, by its family, the played line that stands for it. */
export function countedBranches(games: readonly SavedGame[]): Map<string, SavedGame> {
  const standing = new Map<string, SavedGame>();
  for (const game of playedGames(games)) {
    const family = branchGroupKey(game);
    const other = standing.get(family);
    if (!other || outranks(game, other)) standing.set(family, game);
  }
  return standing;
}

/** The games that the statistics count, in the order in which streaks run. */
export function countedGames(games: readonly SavedGame[], since: number | null): SavedGame[] {
  return [...countedBranches(games).values()]
    .filter((game) => since === null || game.startedAt >= since)
    .sort((a, b) => a.startedAt - b.startedAt || (a.id < b.id ? -1 : 1));
}

export function filterByScope(
  games: readonly SavedGame[],
  { variant, deals }: StatsScope,
): SavedGame[] {
  return games.filter(
    (game) =>
      (variant === "all" || variant === game.variant) &&
      (deals === "all" || deals === (game.kind === "archive" ? "daily" : game.kind)),
  );
}

/** `games` are counted games, in their order. */
export function computeStatistics(games: readonly SavedGame[]): Statistics {
  const won = games.filter(isWin).length;
  const summaries = games.filter(maySetRecords).map((game) => game.summary);
  const times = games.filter(isTimedWin).map((game) => game.elapsedMs);
  const totalTime = times.reduce((sum, time) => sum + time, 0);
  const scores = summaries.map((summary) => summary.score);
  const moves = summaries.map((summary) => summary.moves);
  return {
    played: games.length,
    won,
    winRate: games.length ? won / games.length : null,
    ...streaksOf(games),
    bestScore: extreme(Math.max, scores),
    bestTimeMs: extreme(Math.min, times),
    averageTimeMs: times.length ? Math.floor(totalTime / times.length) : null,
    fewestMoves: extreme(Math.min, moves),
    cleanWins: games.filter(isCleanWin).length,
  };
}

function streaksOf(games: readonly SavedGame[]): Pick<Statistics, "currentStreak" | "bestStreak"> {
  let currentStreak = 0;
  let bestStreak = 0;
  for (const game of games) {
    if (game.summary.status !== "playing") currentStreak = isWin(game) ? currentStreak + 1 : 0;
    bestStreak = Math.max(bestStreak, currentStreak);
  }
  return { currentStreak, bestStreak };
}

function extreme(pick: (a: number, b: number) => number, values: number[]): number | null {
  return values.length ? values.reduce((a, b) => pick(a, b)) : null;
}
