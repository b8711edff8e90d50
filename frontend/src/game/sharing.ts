import { t } from "@lingui/core/macro";
import { gameTitle } from "../language/games";
import { siteName } from "../language/site-name";
import { isWonGame } from "../sync/core/record";
import type { SavedGame } from "../sync/library";
import { type ShareOutcome, shareLink } from "../ui/share";
import { dealName } from "./labels";
import { dealPath } from "./links";
import { winShareText } from "./result";

/** Shares a game's link, with its time and moves if it is won. */
export function shareGame(game: SavedGame): Promise<ShareOutcome> {
  const [site, deal] = [siteName(), dealName(game)];
  const text = isWonGame(game)
    ? winShareText(game, `${site}: ${deal}`)
    : t`${{ game: gameTitle(game.variant) }} on ${site}: ${deal}`;
  return shareLink(text, dealPath(game));
}
