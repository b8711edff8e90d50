import type { GameAdvice } from "../game/advice";
import type { GameController } from "../game/controller";
import type { GameSwitcher } from "../game/switcher";
import type { GameLibrary, SavedGame } from "../sync/library";

export type ScreenName =
  | "new"
  | "menu"
  | "settings"
  | "keys"
  | "pause"
  | "daily"
  | "challenge"
  | "stats"
  | "history"
  | "data"
  | "install"
  | "join"
  | "solver"
  | "rules"
  | "lesson"
  | "puzzles";

/**
 * The objects and actions that app/ creates at start-up and gives to every feature. Features import
 * the other shared state directly, such as the settings, the panels and the toasts.
 */
export interface FeatureProps {
  readonly library: GameLibrary;
  readonly controller: GameController;
  readonly advice: GameAdvice;
  /** Changes the game on the table. A change that the player asked for also closes the panels. */
  readonly switcher: GameSwitcher;
  /** Opens a screen in place of any that is open. */
  readonly openScreen: (screen: ScreenName) => void;
  /** Opens a game's review over whatever is open. */
  readonly openReview: (game: SavedGame) => void;
  /** Asks the solver whether the game can still be won, and shows its answer over the table. */
  readonly askSolver: () => void;
}
