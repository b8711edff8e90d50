/** Which games the history lists, and in what words. */

import type { Status } from "../../engine";
import { playedGames, within } from "../../game/count";
import type { SavedGame } from "../../sync/library";
import { localDay, startOfMonth } from "../../ui/dates";
import { counted, formatDuration } from "../../ui/format";
import type { Filter } from "../stats";

export type Outcome = "all" | "won" | "playing" | "lost";

const STATUS_NAMES: Readonly<Record<Status, string>> = {
  won: "Won",
  playing: "Unfinished",
  resigned: "Given up",
  lost: "No moves left",
};

/** Last played first. A deal that was only looked at is no part of anybody's history. */
export const historyOf = (games: readonly SavedGame[]): SavedGame[] =>
  playedGames(games).sort((a, b) => b.playedAt - a.playedAt || (a.id < b.id ? 1 : -1));

export function narrow(games: readonly SavedGame[], filter: Filter<Outcome>): SavedGame[] {
  return within(games, { variant: filter.variant, deals: "all" }).filter(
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

export const outcomeText = ({ summary, elapsedMs }: SavedGame): string =>
  [STATUS_NAMES[summary.status], formatDuration(elapsedMs), counted(summary.moves, "move")].join(
    " · ",
  );
