/** Which games History lists, and how it groups them. */

import { countedBranches, playedGames } from "../../game/statistics";
import { branchGroupKey, forkedFromSameGame, hasAllPlayOf } from "../../sync/branches";
import { isWonGame } from "../../sync/core/record";
import type { SavedGame } from "../../sync/library";
import { localDay, startOfMonth } from "../../ui/dates";
import type { DeadEndChecks } from "./useDeadEnds";

export type ResultFilter = "all" | "won" | "playing" | "lost";

export interface HistoryEntry extends SavedGame {
  /** Set if another branch of this game, or another game of this daily, counts in its place. */
  readonly isUncounted?: true;
}

/**
 * The games to list, most recently played first. It leaves out deals with no move, and any branch
 * that is not won and whose moves are all in the counted branch.
 */
export function historyOf(games: readonly SavedGame[]): HistoryEntry[] {
  const countedByGroup = countedBranches(games);
  const allCounted = new Set(countedByGroup.values());
  return playedGames(games)
    .flatMap((game): HistoryEntry[] => {
      if (allCounted.has(game)) return [game];
      const counted = countedByGroup.get(branchGroupKey(game)) as SavedGame;
      const addsNothing =
        !isWonGame(game) &&
        forkedFromSameGame(counted, game) &&
        hasAllPlayOf(counted.log, game.log);
      return addsNothing ? [] : [{ ...game, isUncounted: true }];
    })
    .sort((a, b) => b.playedAt - a.playedAt || (a.id < b.id ? 1 : -1));
}

/** The result under which a game is listed. A game at a proven dead end is lost, not unfinished. */
export function listedResult(
  { summary: { status } }: SavedGame,
  isDeadEnd: boolean | undefined,
): Exclude<ResultFilter, "all"> {
  if (status === "won") return "won";
  return status === "playing" && !isDeadEnd ? "playing" : "lost";
}

/** The games that must be checked for a dead end before `result` can be told for them. */
export const undecidedGames = (games: readonly SavedGame[], result: ResultFilter): SavedGame[] =>
  result === "playing" || result === "lost"
    ? games.filter(({ summary }) => summary.status === "playing")
    : [];

/**
 * The games with that result. The list stops before `firstUnchecked`, so that it only grows at its
 * end while the checks go on, and no row moves.
 */
export function filterByResult(
  games: readonly SavedGame[],
  result: ResultFilter,
  { isDeadEnd, firstUnchecked }: DeadEndChecks,
): readonly SavedGame[] {
  if (result === "all") return games;
  const checked = firstUnchecked ? games.slice(0, games.indexOf(firstUnchecked)) : games;
  return checked.filter((game) => listedResult(game, isDeadEnd(game)) === result);
}

export function groupByDay(games: readonly SavedGame[]): [day: string, games: SavedGame[]][] {
  const days = new Map<string, SavedGame[]>();
  for (const game of games) {
    const day = localDay(game.playedAt);
    days.set(day, [...(days.get(day) ?? []), game]);
  }
  return [...days];
}

/** Each month of a history, with the index of the first game listed in it. */
export function monthsOf(games: readonly SavedGame[]): [month: string, start: number][] {
  const months: [string, number][] = [];
  let currentMonthStart = Number.POSITIVE_INFINITY;
  games.forEach(({ playedAt }, index) => {
    if (playedAt >= currentMonthStart) return;
    const month = startOfMonth(localDay(playedAt));
    months.push([month, index]);
    currentMonthStart = Date.parse(`${month}T00:00`);
  });
  return months;
}
