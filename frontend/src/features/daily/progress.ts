/** The status of each daily, and the daily streak. Resetting the statistics changes neither. */
import { t } from "@lingui/core/macro";
import { DAILY_KEYS, type VariantKey } from "../../engine";
import { countedBranches } from "../../game/statistics";
import { byResumeOrder } from "../../sync/branches";
import { isWonGame } from "../../sync/core/record";
import type { SavedGame } from "../../sync/library";
import { addDays } from "../../ui/dates";

/** From worst to best. A day has the best status of its deals. */
const STATUSES = ["unplayed", "started", "late", "won"] as const;
type DailyStatus = (typeof STATUSES)[number];

export const statusName = (status: DailyStatus): string =>
  ({
    unplayed: t({ message: "Not played", context: "state of a daily" }),
    started: t({ message: "Started", context: "state of a daily" }),
    late: t({ message: "Won late", context: "state of a daily", comment: "After its own day." }),
    won: t({ message: "Won", context: "state of a daily" }),
  })[status];

/** For one date, the game that is shown for each variant's daily. */
export type DayGames = Partial<Record<VariantKey, SavedGame>>;

export function statusOfGame(game: SavedGame | undefined): DailyStatus {
  if (!game) return "unplayed";
  if (!isWonGame(game)) return "started";
  return game.kind === "daily" ? "won" : "late";
}

/** A daily that was started on its day counts for the streak however much later it is won. */
export const canStillBeWonOnTime = ({ kind, summary }: SavedGame): boolean =>
  kind === "daily" && summary.status !== "won" && summary.status !== "resigned";

const rank = (game: SavedGame | undefined): number => STATUSES.indexOf(statusOfGame(game));

export const statusOfDay = (day: DayGames = {}): DailyStatus =>
  STATUSES[Math.max(...Object.values(day).map(rank))] ?? "unplayed";

/** A date's wins, in the order in which its deals are listed. */
export const winsOfDay = (day: DayGames = {}): SavedGame[] =>
  DAILY_KEYS.flatMap((variant) => day[variant] ?? []).filter(isWonGame);

export const isDayComplete = (day: DayGames | undefined): boolean =>
  winsOfDay(day).length === DAILY_KEYS.length;

/** Whether every win that gives the day its status was made after seeing face-down cards. */
export function wasWonAfterPeek(day: DayGames): boolean {
  const status = statusOfDay(day);
  const wins = winsOfDay(day).filter((game) => statusOfGame(game) === status);
  return wins.length > 0 && wins.every((game) => game.summary.peeks > 0);
}

/**
 * The games to show for each date. A daily is shown by its counted branch if that is won, and
 * otherwise by the game that Resume would open.
 */
export function gamesByDay(games: readonly SavedGame[]): Map<string, DayGames> {
  const dailies = games.filter(({ date, summary }) => date !== null && summary.played);
  const days = new Map<string, DayGames>();
  for (const game of countedBranches(dailies).values()) {
    const date = game.date as string;
    days.set(date, { ...days.get(date), [game.variant]: game });
  }
  for (const game of dailies) {
    const day = days.get(game.date as string) ?? {};
    const shown = day[game.variant];
    const resumesFirst = shown && !isWonGame(shown) && byResumeOrder(game, shown) < 0;
    if (resumesFirst) day[game.variant] = game;
  }
  return days;
}

export interface DailyStreak {
  readonly current: number;
  readonly best: number;
}

/** A streak lasts until a whole day has passed without a win. */
export function dailyStreak(days: ReadonlyMap<string, DayGames>, today: string): DailyStreak {
  const wonDates = [...days.keys()].filter((date) => statusOfDay(days.get(date)) === "won").sort();
  let length = 0;
  let best = 0;
  let current = 0;
  wonDates.forEach((date, index) => {
    length = wonDates[index - 1] === addDays(date, -1) ? length + 1 : 1;
    best = Math.max(best, length);
    // Tomorrow's deal may have been won early, from a link. That win must not replace a longer run
    // that ends yesterday, which a win today would still extend.
    if (date >= addDays(today, -1)) current = Math.max(current, length);
  });
  return { current, best };
}
