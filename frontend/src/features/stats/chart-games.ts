import { isTimedWin } from "../../game/statistics";
import { isWonGame } from "../../sync/core/record";
import type { GameSpec, SavedGame } from "../../sync/library";

/**
 * What the charts and the tables of win rates need to know of a game. The saved games of a long
 * history lie far apart in memory, so reading each once, and not once for every chart, is much faster.
 */
export interface ChartGame extends GameSpec {
  readonly startedAt: number;
  readonly playedAt: number;
  readonly isWon: boolean;
  /** Null unless the game is a win whose time counts. */
  readonly winningTimeMs: number | null;
}

export function toChartGame(game: SavedGame): ChartGame {
  return {
    variant: game.variant,
    deal: game.deal,
    kind: game.kind,
    date: game.date,
    startedAt: game.startedAt,
    playedAt: game.playedAt,
    isWon: isWonGame(game),
    winningTimeMs: isTimedWin(game) ? game.elapsedMs : null,
  };
}
