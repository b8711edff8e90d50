import { t } from "@lingui/core/macro";
import { computeStatistics } from "../../game/statistics";
import { gameName } from "../../language/games";
import type { SavedGame } from "../../sync/library";

/** The names of the records that `game` has set. `games` are the counted games of its variant. */
export function recordsSetBy(game: SavedGame, games: readonly SavedGame[]): string[] {
  const withGame = computeStatistics(games);
  const withoutGame = computeStatistics(games.filter((other) => other.id !== game.id));
  const isCountedWin = withGame.won > withoutGame.won;
  if (!isCountedWin) return [];
  if (withoutGame.won === 0) return [t`First win in ${{ game: gameName(game.variant) }}`];
  if (game.summary.peeks > 0) return [];
  const names = {
    bestTimeMs: t`Best time`,
    bestScore: t`Best score`,
    fewestMoves: t`Fewest moves`,
    bestStreak: t`Most wins in a row`,
  };
  return (Object.keys(names) as (keyof typeof names)[])
    .filter((key) => withGame[key] !== withoutGame[key])
    .map((key) => names[key]);
}
