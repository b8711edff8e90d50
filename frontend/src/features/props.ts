import type { GameAdvice } from "../game/advice";
import type { GameController } from "../game/controller";
import type { GameSwitcher } from "../game/switcher";
import type { GameLibrary, SavedGame } from "../sync/library";

export type ScreenName =
  | "new"
  | "menu"
  | "settings"
  | "keys"
  | "daily"
  | "stats"
  | "history"
  | "data"
  | "install"
  | "join"
  | "solver"
  | "lesson"
  | "mistakes";

/** The props that the shell gives to every feature. */
export interface FeatureProps {
  readonly library: GameLibrary;
  readonly controller: GameController;
  readonly advice: GameAdvice;
  /** Whatever it puts on the table at the player's request also closes the panels. */
  readonly switcher: GameSwitcher;
  /** Opens a screen in place of any that is open. */
  readonly openScreen: (screen: ScreenName) => void;
  /** Opens a game's review over whatever is open. */
  readonly openReview: (game: SavedGame) => void;
  /** Asks whether the game can still be won. The solver's card then lies on the table. */
  readonly askSolver: () => void;
}
