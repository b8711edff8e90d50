/** Texts that describe the result of a game, for lists and for sharing. */
import { plural, t } from "@lingui/core/macro";
import { gameTitle } from "../language/games";
import type { SavedGame } from "../sync/library";
import { formatDuration } from "../ui/format";
import { isCleanWin, isTimedWin } from "./statistics";

export const movesText = (moves: number): string =>
  plural(moves, { one: "# move", other: "# moves" });

/** "4:32 · 112 moves", or only the moves if the time does not count toward records. */
export function timeAndMovesText(game: SavedGame): string {
  const moves = movesText(game.summary.moves);
  return isTimedWin(game) ? `${formatDuration(game.elapsedMs)} · ${moves}` : moves;
}

/** The text that a winner shares, under a heading that names the deal. It gives no card away. */
export function winShareText(game: SavedGame, heading: string, streak = 0): string {
  const isLate = game.kind === "archive";
  const [name, effort] = [gameTitle(game.variant), timeAndMovesText(game)];
  return [
    heading,
    isLate ? t`${name} won late: ${effort}` : t`${name} won: ${effort}`,
    game.summary.peeks > 0 && t`With the solver’s help`,
    isCleanWin(game) && t`✨ No undos, no hints`,
    !isLate && streak > 1 && plural(streak, { one: "🔥 #-day streak", other: "🔥 #-day streak" }),
  ]
    .filter(Boolean)
    .join("\n");
}
