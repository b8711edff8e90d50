/** The data for each chart. Every function takes the result of `countedGames`, in its order. */

import { isTimedWin } from "../../game/statistics";
import { isWonGame } from "../../sync/core/record";
import type { SavedGame } from "../../sync/library";
import { addDays, localDay, startOfWeek } from "../../ui/dates";

export const MIN_GAMES_FOR_TREND = 5;
const MAX_TREND_POINTS = 48;

export interface Trend {
  /** Each point is the win rate over this many games, or over all so far if there were fewer. */
  readonly span: number;
  readonly points: readonly {
    readonly game: number;
    readonly day: string;
    readonly rate: number;
  }[];
}

export function winTrend(games: readonly SavedGame[]): Trend {
  // About a sixth of the history, in whole tens from 10 to 500.
  const span = Math.min(Math.max(10, 10 * Math.round(games.length / 60)), 500);
  if (games.length < MIN_GAMES_FOR_TREND) return { span, points: [] };
  const winsBefore = [0];
  for (const game of games) winsBefore.push((winsBefore.at(-1) ?? 0) + Number(isWonGame(game)));

  // The first few games get no point, since their rate would swing between 0% and 100%.
  const first = Math.min(span, Math.ceil(games.length / 3));
  const steps = Math.min(MAX_TREND_POINTS - 1, games.length - first);
  const points = Array.from({ length: steps + 1 }, (_, step) => {
    const end = first + Math.round((step * (games.length - first)) / steps);
    const start = Math.max(0, end - span);
    const wins = (winsBefore[end] ?? 0) - (winsBefore[start] ?? 0);
    const { startedAt = 0, playedAt = 0 } = games[end - 1] ?? {};
    // `startedAt` can lie in the future, since it always follows earlier starts, even a fast clock's.
    const day = localDay(Math.min(startedAt, playedAt));
    return { game: end, day, rate: wins / (end - start) };
  });
  return { span: Math.min(span, games.length), points };
}

export const BAR_COUNT = 12;
const BAR_WIDTHS_IN_MINUTES = [0.5, 1, 2, 5, 10, 20, 60];

export interface TimeHistogram {
  readonly barMinutes: number;
  /** The number of wins in each bar, from zero minutes up. The last bar includes all longer wins. */
  readonly bars: readonly number[];
  readonly medianMs: number;
}

export function timeHistogram(games: readonly SavedGame[]): TimeHistogram | null {
  const times = games.filter(isTimedWin).map((game) => game.elapsedMs);
  if (times.length === 0) return null;
  times.sort((a, b) => a - b);
  const percentile = (share: number) => times[Math.ceil(share * times.length) - 1] ?? 0;
  // One game left running over lunch must not squeeze all the others into a single bar.
  const barMinutes =
    BAR_WIDTHS_IN_MINUTES.find((minutes) => percentile(0.9) < minutes * 60_000 * (BAR_COUNT - 1)) ??
    120;
  const medianMs = (percentile(0.5) + (times[Math.floor(times.length / 2)] ?? 0)) / 2;
  const bars = Array<number>(BAR_COUNT).fill(0);
  for (const time of times) {
    const bar = Math.min(BAR_COUNT - 1, Math.floor(time / (barMinutes * 60_000)));
    bars[bar] = (bars[bar] ?? 0) + 1;
  }
  return { barMinutes, bars, medianMs };
}

export interface DayOfPlay {
  readonly day: string;
  played: number;
  won: number;
}

/** Every day of the latest weeks, with the games last played on it by the device's calendar. */
export function activity(games: readonly SavedGame[], today: string, weeks: number): DayOfPlay[] {
  const days = new Map<string, DayOfPlay>();
  const first = addDays(startOfWeek(today), -7 * (weeks - 1));
  for (let day = first; day <= today; day = addDays(day, 1)) {
    days.set(day, { day, played: 0, won: 0 });
  }
  const earliest = Date.parse(addDays(first, -1));
  for (const game of games) {
    const entry = game.playedAt >= earliest && days.get(localDay(game.playedAt));
    if (!entry) continue;
    entry.played += 1;
    entry.won += Number(isWonGame(game));
  }
  return [...days.values()];
}
