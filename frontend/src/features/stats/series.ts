/** The numbers behind each picture. All take counted games, in their order. */

import { isTimedWin, isWin } from "../../game/statistics";
import type { SavedGame } from "../../sync/library";
import { addDays, localDay, startOfWeek } from "../../ui/dates";

export const FEWEST_FOR_TREND = 5;
const MOST_POINTS = 48;

export interface Trend {
  /** Each point is the share won of this many games, or of as many as there were by then. */
  readonly span: number;
  readonly points: readonly {
    readonly game: number;
    readonly day: string;
    readonly rate: number;
  }[];
}

export function winTrend(games: readonly SavedGame[]): Trend {
  const span = Math.min(Math.max(10, 10 * Math.round(games.length / 60)), 500);
  if (games.length < FEWEST_FOR_TREND) return { span, points: [] };
  const winsBefore = [0];
  for (const game of games) winsBefore.push((winsBefore.at(-1) ?? 0) + Number(isWin(game)));

  // The very first games would only swing between nothing and everything.
  const first = Math.min(span, Math.ceil(games.length / 3));
  const steps = Math.min(MOST_POINTS - 1, games.length - first);
  const points = Array.from({ length: steps + 1 }, (_, step) => {
    const end = first + Math.round((step * (games.length - first)) / steps);
    const start = Math.max(0, end - span);
    const wins = (winsBefore[end] ?? 0) - (winsBefore[start] ?? 0);
    const { startedAt = 0, playedAt = 0 } = games[end - 1] ?? {};
    // A start is put after every earlier one, even one by a fast clock.
    const day = localDay(Math.min(startedAt, playedAt));
    return { game: end, day, rate: wins / (end - start) };
  });
  return { span: Math.min(span, games.length), points };
}

export const BARS = 12;
const BAR_MINUTES = [0.5, 1, 2, 5, 10, 20, 60];

export interface TimeHistogram {
  readonly barMinutes: number;
  /** Wins in each band of time from zero up; the last takes all that are longer. */
  readonly bars: readonly number[];
  readonly medianMs: number;
}

export function timeHistogram(games: readonly SavedGame[]): TimeHistogram | null {
  const times = games.filter(isTimedWin).map((game) => game.elapsedMs);
  if (times.length === 0) return null;
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.ceil(share * times.length) - 1] ?? 0;
  // One game left running over lunch must not squeeze all the others into a single bar.
  const barMinutes = BAR_MINUTES.find((minutes) => at(0.9) < minutes * 60_000 * (BARS - 1)) ?? 120;
  const medianMs = (at(0.5) + (times[Math.floor(times.length / 2)] ?? 0)) / 2;
  const bars = Array<number>(BARS).fill(0);
  for (const time of times) {
    const bar = Math.min(BARS - 1, Math.floor(time / (barMinutes * 60_000)));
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
    entry.won += Number(isWin(game));
  }
  return [...days.values()];
}
