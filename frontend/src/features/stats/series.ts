/** The data for each chart. Every function takes counted games, in the order of `countedGames`. */

import { addDays, localDay, startOfWeek } from "../../ui/dates";
import type { ChartGame } from "./chart-games";

/** Over fewer games than this, a win rate swings by luck far more than a player's skill changes. */
const SHORTEST_SPAN = 50;
const LONGEST_SPAN = 500;
const MIN_GAMES_FOR_TREND = 2 * SHORTEST_SPAN;
const TREND_POINTS = 48;

export interface Trend {
  /** Each point is the win rate over this many games. */
  readonly span: number;
  readonly points: readonly {
    /** The number of the last game that the point covers, counting from 1. */
    readonly game: number;
    readonly day: string;
    readonly rate: number;
  }[];
}

export function winTrend(games: readonly ChartGame[]): Trend {
  // About a sixth of the history, in whole tens.
  const span = Math.min(Math.max(SHORTEST_SPAN, 10 * Math.round(games.length / 60)), LONGEST_SPAN);
  if (games.length < MIN_GAMES_FOR_TREND) return { span, points: [] };
  // `winsBefore[n]` is the number of wins among the first n games.
  const winsBefore = [0];
  for (const game of games) winsBefore.push((winsBefore.at(-1) ?? 0) + Number(game.isWon));

  const steps = TREND_POINTS - 1;
  const points = Array.from({ length: TREND_POINTS }, (_, step) => {
    const end = span + Math.round((step * (games.length - span)) / steps);
    const wins = (winsBefore[end] ?? 0) - (winsBefore[end - span] ?? 0);
    const { startedAt = 0, playedAt = 0 } = games[end - 1] ?? {};
    // A new game's `startedAt` is always put after those of earlier games
    // (sync/core/timestamps.ts). If a device's clock was once ahead, it can lie in the future, and
    // `playedAt` is the truer date.
    const day = localDay(Math.min(startedAt, playedAt));
    return { game: end, day, rate: wins / span };
  });
  return { span, points };
}

export const BAR_COUNT = 12;
/** A single bar would only repeat the best time. */
const FEWEST_TIMES = 2;
const BAR_WIDTHS_IN_MINUTES = [0.5, 1, 2, 5, 10, 20, 60];
/** Used if none of those is wide enough. Twelve such bars cover the longest time that counts. */
const WIDEST_BAR_MINUTES = 120;
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

export interface TimeHistogram {
  readonly barMinutes: number;
  /** The number of wins in each bar, from zero minutes up. The last bar includes all longer wins. */
  readonly bars: readonly number[];
  readonly medianMs: number;
}

export function timeHistogram(games: readonly ChartGame[]): TimeHistogram | null {
  const winningTimes = games.map((game) => game.winningTimeMs).filter((time) => time !== null);
  const times = new Float64Array(winningTimes).sort();
  if (times.length < FEWEST_TIMES) return null;
  // The bars are made just wide enough for nine wins in ten to come before the last bar. One game
  // left running over lunch then cannot squeeze all the others into a single bar.
  const ninetiethPercentileMs = times[Math.ceil(0.9 * times.length) - 1] ?? 0;
  const isWideEnough = (minutes: number) =>
    ninetiethPercentileMs < minutes * MINUTE_MS * (BAR_COUNT - 1);
  const barMinutes = BAR_WIDTHS_IN_MINUTES.find(isWideEnough) ?? WIDEST_BAR_MINUTES;
  const bars = Array<number>(BAR_COUNT).fill(0);
  for (const time of times) {
    const bar = Math.min(BAR_COUNT - 1, Math.floor(time / (barMinutes * MINUTE_MS)));
    bars[bar] = (bars[bar] ?? 0) + 1;
  }
  return { barMinutes, bars, medianMs: median(times) };
}

/**
 * The middle value of a sorted list, or the mean of the two middle values if its length is even.
 */
function median(sorted: Float64Array): number {
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

export interface DayOfPlay {
  readonly day: string;
  played: number;
  won: number;
}

/** Every day of the latest weeks, with the games last played on it by the device's calendar. */
export function activity(games: readonly ChartGame[], today: string, weeks: number): DayOfPlay[] {
  const days: DayOfPlay[] = [];
  const first = addDays(startOfWeek(today), -7 * (weeks - 1));
  for (let day = first; day <= today; day = addDays(day, 1)) days.push({ day, played: 0, won: 0 });
  // Working out the local day of every game would be slow in a long history. So the games are
  // placed between the local midnights, starting from the day that they would have if every day
  // had 24 hours.
  const midnights = [...days.map(({ day }) => day), addDays(today, 1)].map((day) =>
    Date.parse(`${day}T00:00`),
  );
  const start = midnights[0] as number;
  for (const game of games) {
    const { playedAt } = game;
    if (playedAt < start) continue;
    let index = Math.min(Math.floor((playedAt - start) / DAY_MS), days.length);
    if (playedAt < (midnights[index] as number)) index -= 1;
    else if (playedAt >= (midnights[index + 1] ?? Number.POSITIVE_INFINITY)) index += 1;
    const entry = days[index];
    if (!entry) continue;
    entry.played += 1;
    entry.won += Number(game.isWon);
  }
  return days;
}
