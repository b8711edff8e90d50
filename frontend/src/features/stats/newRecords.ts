import { figuresOf } from "../../game/count";
import type { SavedGame } from "../../sync/library";

/** The records that `game` holds alone among `games`, which are its variant's counted games. */
export function recordsSetBy(game: SavedGame, games: readonly SavedGame[]): string[] {
  const now = figuresOf(games);
  const without = figuresOf(games.filter((other) => other.id !== game.id));
  if (now.won === without.won) return [];
  if (without.won === 0) return ["First win"];
  if (game.summary.peeks > 0) return [];
  const names = {
    bestTimeMs: "Best time",
    bestScore: "Best score",
    fewestMoves: "Fewest moves",
    bestStreak: "Longest streak",
  } as const;
  return (Object.keys(names) as (keyof typeof names)[])
    .filter((key) => now[key] !== without[key])
    .map((key) => names[key]);
}
