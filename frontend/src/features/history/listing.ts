/** Which games the history lists, and in what words. */

import { t } from "@lingui/core/macro";
import type { Status } from "../../engine";
import { movesText } from "../../game/result";
import { countedBranches, filterByScope, isWin, playedGames } from "../../game/statistics";
import { branchGroupKey, forkedFromSameGame, hasAllPlayOf } from "../../sync/branches";
import type { SavedGame } from "../../sync/library";
import { localDay, startOfMonth } from "../../ui/dates";
import { formatDuration } from "../../ui/format";
import type { GameFilter } from "../stats";

export type Outcome = "all" | "won" | "playing" | "lost";

const statusNames = (): Record<Status, string> => ({
  won: t({ message: "Won", context: "one game" }),
  playing: t({ message: "Unfinished", context: "one game" }),
  resigned: t({ message: "Lost", context: "one game" }),
  lost: t`No moves left`,
});

export interface Listed extends SavedGame {
  /** Another line of this game, or another game of this daily, counts in its place. */
  readonly isAside?: true;
}

/** Last played first. Left out are deals only looked at, and lines with no move of their own. */
export function historyOf(games: readonly SavedGame[]): Listed[] {
  const standing = countedBranches(games);
  const stands = new Set(standing.values());
  return playedGames(games)
    .flatMap((game): Listed[] => {
      if (stands.has(game)) return [game];
      const line = standing.get(branchGroupKey(game)) as SavedGame;
      const isWithin =
        !isWin(game) && forkedFromSameGame(line, game) && hasAllPlayOf(line.log, game.log);
      return isWithin ? [] : [{ ...game, isAside: true }];
    })
    .sort((a, b) => b.playedAt - a.playedAt || (a.id < b.id ? 1 : -1));
}

export function narrow(games: readonly SavedGame[], filter: GameFilter<Outcome>): SavedGame[] {
  return filterByScope(games, { variant: filter.variant, deals: "all" }).filter(
    ({ summary: { status } }) =>
      filter.tab === "all" || filter.tab === (status === "resigned" ? "lost" : status),
  );
}

export function byDay(games: readonly SavedGame[]): [day: string, games: SavedGame[]][] {
  const days = new Map<string, SavedGame[]>();
  for (const game of games) {
    const day = localDay(game.playedAt);
    days.set(day, [...(days.get(day) ?? []), game]);
  }
  return [...days];
}

/** Each month of a history, and the place of its first game. */
export function monthsOf(games: readonly SavedGame[]): [month: string, start: number][] {
  const months: [string, number][] = [];
  let monthBegan = Number.POSITIVE_INFINITY;
  games.forEach(({ playedAt }, index) => {
    if (playedAt >= monthBegan) return;
    const month = startOfMonth(localDay(playedAt));
    months.push([month, index]);
    monthBegan = Date.parse(`${month}T00:00`);
  });
  return months;
}

/** `wasDeadEnd` is known, after a search, of a game that was left. */
export function outcomeText({ summary, elapsedMs, isAside }: Listed, wasDeadEnd?: boolean): string {
  const left = wasDeadEnd ? t`No way forward` : t`Given up`;
  const status = wasDeadEnd === undefined ? statusNames()[summary.status] : left;
  const names = isAside
    ? [
        summary.status === "won"
          ? t`Won again`
          : t({ message: "Other line", comment: "The same game, played another way elsewhere." }),
        t`not counted`,
      ]
    : [status];
  return [...names, formatDuration(elapsedMs), movesText(summary.moves)].join(" · ");
}
