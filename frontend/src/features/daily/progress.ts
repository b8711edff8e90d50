/** How far the player has come with the dailies. A reset of the statistics leaves all this be. */
import type { VariantKey } from "../../engine";
import { isWin, playedGames } from "../../game/count";
import type { SavedGame } from "../../sync/library";
import { addDays } from "../../ui/dates";

/** From worst to best; the best of several games stands for them all. */
const MARKS = ["unplayed", "started", "late", "won"] as const;
export type Mark = (typeof MARKS)[number];

export const MARK_NAMES: Readonly<Record<Mark, string>> = {
  unplayed: "Unplayed",
  started: "Started",
  late: "Won late",
  won: "Won",
};

/** The game that stands for each variant's daily of one date. */
export type DayGames = Partial<Record<VariantKey, SavedGame>>;

export function markOf(game: SavedGame | undefined): Mark {
  if (!game) return "unplayed";
  if (!isWin(game)) return "started";
  return game.kind === "daily" ? "won" : "late";
}

const rank = (game: SavedGame | undefined): number => MARKS.indexOf(markOf(game));

export const markOfDay = (day: DayGames = {}): Mark =>
  MARKS[Math.max(...Object.values(day).map(rank))] ?? "unplayed";

export function gamesByDay(games: readonly SavedGame[]): Map<string, DayGames> {
  const days = new Map<string, DayGames>();
  for (const game of playedGames(games)) {
    if (game.date === null) continue;
    const day = days.get(game.date) ?? {};
    const held = day[game.variant];
    // Of two wins the first is the result, as the second was played knowing the cards.
    const first = held && rank(game) === rank(held) && game.startedAt < held.startedAt;
    if (rank(game) > rank(held) || first) days.set(game.date, { ...day, [game.variant]: game });
  }
  return days;
}

export interface DailyStreak {
  readonly current: number;
  readonly best: number;
}

/** A streak lives until a whole day has passed without a win. */
export function dailyStreak(days: ReadonlyMap<string, DayGames>, today: string): DailyStreak {
  const won = [...days.keys()].filter((date) => markOfDay(days.get(date)) === "won").sort();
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
