/** The texts that the winner of a daily shares. */
import { plural, t } from "@lingui/core/macro";
import { DAILY_KEYS } from "../../engine";
import type { DailyTurnout } from "../../game/dailies/deals";
import { helpSummary, resultOf, variantWinText, winLines } from "../../game/result";
import { siteName } from "../../language/site-name";
import { isWonGame } from "../../sync/core/record";
import type { SavedGame } from "../../sync/library";
import { addDays, formatDay } from "../../ui/dates";
import { formatPercent } from "../../ui/format";
import { type DayGames, dailyStreak, gamesByDay, statusOfDay } from "./progress";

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

/** A date's wins, in the order in which its deals are listed. */
export const winsOfDay = (day: DayGames = {}): SavedGame[] =>
  DAILY_KEYS.flatMap((variant) => day[variant] ?? []).filter(isWonGame);

export const isDayComplete = (day: DayGames | undefined): boolean =>
  winsOfDay(day).length === DAILY_KEYS.length;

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

/** "65% of 40 players won this deal." */
export const turnoutText = ({ players, won_percent }: DailyTurnout): string =>
  t`${{ share: formatPercent(won_percent / 100) }} of ${plural(players, { one: "# player", other: "# players" })} won this deal.`;
