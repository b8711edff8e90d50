/** How far the player has come with the dailies. A reset of the statistics leaves all this be. */
import { t } from "@lingui/core/macro";
import type { VariantKey } from "../../engine";
import { countedBranches, isWin } from "../../game/statistics";
import { byResumeOrder } from "../../sync/branches";
import type { SavedGame } from "../../sync/library";
import { addDays } from "../../ui/dates";

/** From worst to best; the best of several games stands for them all. */
const STATUSES = ["unplayed", "started", "late", "won"] as const;
export type DailyStatus = (typeof STATUSES)[number];

export const statusName = (mark: DailyStatus): string =>
  ({
    unplayed: t({ message: "Unplayed", context: "state of a daily" }),
    started: t({ message: "Started", context: "state of a daily" }),
    late: t({ message: "Won late", context: "state of a daily", comment: "After its own day." }),
    won: t({ message: "Won", context: "state of a daily" }),
  })[mark];

/** The game that stands for each variant's daily of one date. */
export type DayGames = Partial<Record<VariantKey, SavedGame>>;

export function statusOfGame(game: SavedGame | undefined): DailyStatus {
  if (!game) return "unplayed";
  if (!isWin(game)) return "started";
  return game.kind === "daily" ? "won" : "late";
}

/** A daily that was started on its day counts for the streak however much later it is won. */
export const canStillBeWonOnTime = ({ kind, summary }: SavedGame): boolean =>
  kind === "daily" && summary.status !== "won" && summary.status !== "resigned";

const rank = (game: SavedGame | undefined): number => STATUSES.indexOf(statusOfGame(game));

export const statusOfDay = (day: DayGames = {}): DailyStatus =>
  STATUSES[Math.max(...Object.values(day).map(rank))] ?? "unplayed";

/** Whether every win that gives the day its mark had the solver's help. */
export function wasHelped(day: DayGames): boolean {
  const mark = statusOfDay(day);
  const wins = Object.values(day).filter((game) => isWin(game) && statusOfGame(game) === mark);
  return wins.length > 0 && wins.every((game) => game.summary.peeks > 0);
}

export function gamesByDay(games: readonly SavedGame[]): Map<string, DayGames> {
  const days = new Map<string, DayGames>();
  for (const game of countedBranches(games.filter(({ date }) => date !== null)).values()) {
    const date = game.date as string;
    days.set(date, { ...days.get(date), [game.variant]: game });
  }
  for (const game of games) {
    const day = game.summary.played && days.get(game.date ?? "");
    if (!day) continue;
    const shown = day[game.variant];
    if (shown && !isWin(shown) && byResumeOrder(game, shown) < 0) day[game.variant] = game;
  }
  return days;
}

export interface DailyStreak {
  readonly current: number;
  readonly best: number;
}

/** A streak lives until a whole day has passed without a win. */
export function dailyStreak(days: ReadonlyMap<string, DayGames>, today: string): DailyStreak {
  const won = [...days.keys()].filter((date) => statusOfDay(days.get(date)) === "won").sort();
  let length = 0;
  let best = 0;
  let current = 0;
  won.forEach((date, index) => {
    length = won[index - 1] === addDays(date, -1) ? length + 1 : 1;
    best = Math.max(best, length);
    // Tomorrow's deal, won early from a friend's link, must not hide the run that today extends.
    if (date >= addDays(today, -1)) current = Math.max(current, length);
  });
  return { current, best };
}
