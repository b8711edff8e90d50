import { VARIANTS } from "../../engine";
import { isCleanWin, isTimedWin } from "../../game/count";
import type { Turnout } from "../../game/dailies/deals";
import type { SavedGame } from "../../sync/library";
import { formatDay } from "../../ui/dates";
import { counted, formatDuration } from "../../ui/format";

/** "4:32 · 112 moves", without a time that could set no record. */
export function effortOf(game: SavedGame): string {
  const moves = counted(game.summary.moves, "move");
  return isTimedWin(game) ? `${formatDuration(game.elapsedMs)} · ${moves}` : moves;
}

/** What a winner shares: nothing in it tells of the cards. */
export function resultText(game: SavedGame, date: string, streak: number): string {
  const onTime = game.kind === "daily";
  return [
    `Northlight daily, ${formatDay(date)}`,
    `${VARIANTS[game.variant].title} won${onTime ? "" : " late"}: ${effortOf(game)}`,
    game.summary.peeks > 0 && "With the solver’s help",
    isCleanWin(game) && "✨ No undos, no hints",
    onTime && streak > 1 && `🔥 ${streak}-day streak`,
  ]
    .filter(Boolean)
    .join("\n");
}

export const turnoutText = ({ players, won_percent }: Turnout): string =>
  `${won_percent}% of ${counted(players, "player")} won this deal.`;
