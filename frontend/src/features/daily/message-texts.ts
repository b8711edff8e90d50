/** The texts that the winner of a daily shares. */
import { plural, t } from "@lingui/core/macro";
import { helpSummary, resultOf, variantWinText, winLines } from "../../game/result";
import { siteName } from "../../language/site-name";
import type { SavedGame } from "../../sync/library";
import { addDays, formatDay } from "../../ui/dates";
import { dailyStreak, gamesByDay, statusOfDay, winsOfDay } from "./progress";

const heading = (date: string): string =>
  t`${{ site: siteName() }} daily, ${{ date: formatDay(date) }}`;

/** The line about the streak, if this date is part of one that is running. */
function streakLines(date: string, games: readonly SavedGame[], today: string): string[] {
  const days = gamesByDay(games);
  const streak = dailyStreak(days, today).current;
  const isInStreak = statusOfDay(days.get(date)) === "won" && date >= addDays(today, -1);
  return isInStreak && streak > 1
    ? [plural(streak, { one: "🔥 #-day streak", other: "🔥 #-day streak" })]
    : [];
}

export function dailyLines(won: SavedGame, games: readonly SavedGame[], today: string): string[] {
  const date = won.date as string;
  return [heading(date), ...winLines(won), ...streakLines(date, games, today)];
}

/** One result for a date whose three deals are all won. */
export function wholeDayLines(date: string, games: readonly SavedGame[], today: string): string[] {
  const wins = winsOfDay(gamesByDay(games).get(date));
  return [
    heading(date),
    `⭐ ${t`All three won`}`,
    ...wins.map((won) => `${variantWinText(won)} · ${helpSummary(resultOf(won))}`),
    ...streakLines(date, games, today),
  ];
}
