/**
 * Counts the player's statistics from the saved games. The server counts in the same way, in
 * games/stats/, and both are tested against tests/vectors/stats.json.
 */
import type { VariantKey } from "../engine";
import { branchGroupKey, countedBranch, outranks } from "../sync/branches";
import { isWonGame } from "../sync/core/record";
import type { GameKind, SavedGame } from "../sync/library";

/** Which games a set of statistics covers. Late dailies count among the dailies. */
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

/**
 * A win with no undo, hint or peek. The continuation of a game that was carried over is never
 * clean, since its shortened log no longer shows the undos.
 */
export function isCleanWin(game: SavedGame): boolean {
  const { undos, hints, peeks } = game.summary;
  return isWonGame(game) && undos + hints + peeks === 0 && game.continues === null;
}

const maySetRecords = (game: SavedGame): boolean => isWonGame(game) && game.summary.peeks === 0;

/** Whether the win's time counts toward the best and the average time. */
export function isTimedWin(game: SavedGame): boolean {
  const shortest = Math.max(SHORTEST_WIN_MS, SHORTEST_MOVE_MS * game.summary.moves);
  return maySetRecords(game) && game.elapsedMs >= shortest && game.elapsedMs <= LONGEST_WIN_MS;
}

/** The games with a move in them, except unfinished ones that were carried over to a new game. */
export function playedGames(games: readonly SavedGame[]): SavedGame[] {
  const played = games.filter((game) => game.summary.played);
  const continuations = played.filter((game) => game.continues !== null);
  if (continuations.length === 0) return played;
  const carriedOverIds = new Set(continuations.map((game) => game.continues));
  return played.filter((game) => isWonGame(game) || !carriedOverIds.has(game.id));
}

/** The counted branch of each branch group, by the group's key. A daily's games are one group. */
export function countedBranches(games: readonly SavedGame[]): Map<string, SavedGame> {
  const counted = new Map<string, SavedGame>();
  for (const game of playedGames(games)) {
    const group = branchGroupKey(game);
    const other = counted.get(group);
    if (!other || outranks(game, other)) counted.set(group, game);
  }
  return counted;
}

export const isBeforeReset = (game: SavedGame, statsSince: number | null): boolean =>
  statsSince !== null && game.startedAt < statsSince;

/** Why the statistics leave out a played game, or null if they count it. */
export function whyNotCounted(
  game: SavedGame,
  games: readonly SavedGame[],
  statsSince: number | null,
): "another branch counts" | "before reset" | null {
  if (countedBranch(game, games).id !== game.id) return "another branch counts";
  return isBeforeReset(game, statsSince) ? "before reset" : null;
}

/** The games that the statistics count, in the order in which streaks run. */
export function countedGames(games: readonly SavedGame[], statsSince: number | null): SavedGame[] {
  const played = playedGames(games).sort(
    (a, b) => a.startedAt - b.startedAt || (a.id < b.id ? -1 : 1),
  );
  // Only a daily, or a game that started at the same moment as another, can have other branches.
  // Grouping only those saves building a key for every game of a long history.
  const mayHaveBranches = played.filter(
    ({ date, startedAt }, index) =>
      date !== null ||
      startedAt === played[index - 1]?.startedAt ||
      startedAt === played[index + 1]?.startedAt,
  );
  const outranked = new Set(mayHaveBranches);
  for (const game of countedBranches(mayHaveBranches).values()) outranked.delete(game);
  if (outranked.size === 0 && statsSince === null) return played;
  return played.filter((game) => !outranked.has(game) && !isBeforeReset(game, statsSince));
}

export function filterByScope(
  games: readonly SavedGame[],
  { variant, deals }: StatsScope,
): readonly SavedGame[] {
  if (variant === "all" && deals === "all") return games;
  return games.filter(
    (game) =>
      (variant === "all" || variant === game.variant) &&
      (deals === "all" || deals === (game.kind === "archive" ? "daily" : game.kind)),
  );
}

/**
 * `games` must come from `countedGames`, and still be in its order. It reads each game once, because
 * fetching the games of a long history from memory costs more than the counting does.
 */
export function computeStatistics(games: readonly SavedGame[]): Statistics {
  let [won, cleanWins, currentStreak, bestStreak] = [0, 0, 0, 0];
  const scores: number[] = [];
  const moves: number[] = [];
  const times: number[] = [];
  for (const game of games) {
    const { summary } = game;
    // An unfinished game neither extends a streak nor breaks it.
    if (summary.status === "playing") continue;
    if (summary.status !== "won") {
      currentStreak = 0;
      continue;
    }
    won += 1;
    currentStreak += 1;
    bestStreak = Math.max(bestStreak, currentStreak);
    if (isCleanWin(game)) cleanWins += 1;
    if (isTimedWin(game)) times.push(game.elapsedMs);
    if (maySetRecords(game)) {
      scores.push(summary.score);
      moves.push(summary.moves);
    }
  }
  const totalTime = times.reduce((sum, time) => sum + time, 0);
  return {
    played: games.length,
    won,
    winRate: games.length ? won / games.length : null,
    currentStreak,
    bestStreak,
    bestScore: bestOf(Math.max, scores),
    bestTimeMs: bestOf(Math.min, times),
    averageTimeMs: times.length ? Math.floor(totalTime / times.length) : null,
    fewestMoves: bestOf(Math.min, moves),
    cleanWins,
  };
}

function bestOf(pick: (a: number, b: number) => number, values: number[]): number | null {
  return values.length ? values.reduce((a, b) => pick(a, b)) : null;
}
