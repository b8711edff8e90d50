/** The messages that a player sends about a game. */
import { t } from "@lingui/core/macro";
import { gameTitle } from "../language/games";
import { siteName } from "../language/site-name";
import { isWonGame } from "../sync/core/record";
import type { SavedGame } from "../sync/library";
import type { SharedMessage } from "../ui/share";
import { challengePath } from "./challenge-link";
import { countedDailyWin } from "./challenges";
import { dealName } from "./labels";
import { dealPath } from "./links";
import { winLines } from "./result";

/** These lines, with a link to the game's deal. The link of a win is a challenge. */
export async function messageAbout(game: SavedGame, lines: string[]): Promise<SharedMessage> {
  const path = isWonGame(game) ? await challengePath(game, location.origin) : dealPath(game);
  return { text: lines.join("\n"), path };
}

/**
 * Names the deal, and gives the result if the game is won. A daily has one result, so its first win
 * is shared in place of any other game of it.
 */
export function gameMessage(
  chosen: SavedGame,
  games: readonly SavedGame[],
): Promise<SharedMessage> {
  const game = countedDailyWin(chosen, games) ?? chosen;
  const [site, deal] = [siteName(), dealName(game)];
  const lines = isWonGame(game)
    ? [`${site}: ${deal}`, ...winLines(game)]
    : [t`${{ game: gameTitle(game.variant) }} on ${site}: ${deal}`];
  return messageAbout(game, lines);
}
