import type { VariantKey } from "../engine";
import type { SavedGame } from "../sync/library";
import { currentDay } from "./today";

/** The kind of a daily that is started now. One opened early, by a link, is not late. */
export const dailyKind = (date: string): "daily" | "archive" =>
  date >= currentDay() ? "daily" : "archive";

/** The unfinished game of a daily, if there is one: the one last played, and never one replaced. */
export function dailyGame(
  games: readonly SavedGame[],
  date: string,
  variant: VariantKey,
): SavedGame | undefined {
  const attempts = games.filter((game) => game.date === date && game.variant === variant);
  return attempts
    .filter(
      ({ id, summary }) => summary.status !== "won" && !attempts.some((a) => a.continues === id),
    )
    .sort((a, b) => Number(b.summary.played) - Number(a.summary.played) || b.playedAt - a.playedAt)
    .at(0);
}
