import { t } from "@lingui/core/macro";
import { computeStatistics } from "../../game/statistics";
import type { SavedGame } from "../../sync/library";

/** The records that `game` holds alone among `games`, which are its variant's counted games. */
export function recordsSetBy(game: SavedGame, games: readonly SavedGame[]): string[] {
  const now = computeStatistics(games);
  const without = computeStatistics(games.filter((other) => other.id !== game.id));
  if (now.won === without.won) return [];
  if (without.won === 0) return [t`First win`];
  if (game.summary.peeks > 0) return [];
  const names = {
    bestTimeMs: t`Best time`,
    bestScore: t`Best score`,
    fewestMoves: t`Fewest moves`,
    bestStreak: t`Longest streak`,
  };
  return (Object.keys(names) as (keyof typeof names)[])
    .filter((key) => now[key] !== without[key])
    .map((key) => names[key]);
}
