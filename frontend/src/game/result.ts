import { VARIANTS } from "../engine";
import type { SavedGame } from "../sync/library";
import { counted, formatDuration } from "../ui/format";
import { isCleanWin, isTimedWin } from "./count";

/** "4:32 · 112 moves", without a time that could set no record. */
export function effortOf(game: SavedGame): string {
  const moves = counted(game.summary.moves, "move");
  return isTimedWin(game) ? `${formatDuration(game.elapsedMs)} · ${moves}` : moves;
}

/** What a winner shares, beneath a heading that names the deal. Nothing in it tells of the cards. */
export function winText(game: SavedGame, heading: string, streak = 0): string {
  const isLate = game.kind === "archive";
  return [
    heading,
    `${VARIANTS[game.variant].title} won${isLate ? " late" : ""}: ${effortOf(game)}`,
    game.summary.peeks > 0 && "With the solver’s help",
    isCleanWin(game) && "✨ No undos, no hints",
    !isLate && streak > 1 && `🔥 ${streak}-day streak`,
  ]
    .filter(Boolean)
    .join("\n");
}
