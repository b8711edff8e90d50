/** Which games History lists, how it groups them, and how it describes each one's result. */

import { t } from "@lingui/core/macro";
import type { GameStatus } from "../../engine";
import { movesText } from "../../game/result";
import { countedBranches, filterByScope, playedGames } from "../../game/statistics";
import { branchGroupKey, forkedFromSameGame, hasAllPlayOf } from "../../sync/branches";
import { isWonGame } from "../../sync/core/record";
import type { SavedGame } from "../../sync/library";
import { localDay, startOfMonth } from "../../ui/dates";
import { formatDuration } from "../../ui/format";
import type { GameFilter } from "../stats";

export type ResultTab = "all" | "won" | "playing" | "lost";

const statusNames = (): Record<GameStatus, string> => ({
  won: t({ message: "Won", context: "one game" }),
  playing: t({ message: "Unfinished", context: "one game" }),
  resigned: t({ message: "Lost", context: "one game" }),
  lost: t`No moves left`,
});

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

export function filterHistory(
  games: readonly SavedGame[],
  filter: GameFilter<ResultTab>,
): SavedGame[] {
  return filterByScope(games, { variant: filter.variant, deals: "all" }).filter(
    ({ summary: { status } }) =>
      filter.tab === "all" || filter.tab === (status === "resigned" ? "lost" : status),
  );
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

/**
 * A game's result, time and moves. `wasDeadEnd` is defined only for a game that was given up, once
 * `useDeadEnds` has checked it.
 */
export function outcomeText(
  { summary, elapsedMs, isUncounted }: HistoryEntry,
  wasDeadEnd?: boolean,
): string {
  const givenUpText = wasDeadEnd ? t`No way forward` : t`Given up`;
  const status = wasDeadEnd === undefined ? statusNames()[summary.status] : givenUpText;
  const uncountedText =
    summary.status === "won"
      ? t`Won again`
      : t({ message: "Other line", comment: "The same game, played another way elsewhere." });
  const names = isUncounted ? [uncountedText, t`not counted`] : [status];
  return [...names, formatDuration(elapsedMs), movesText(summary.moves)].join(" · ");
}
