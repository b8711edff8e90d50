import { VARIANTS } from "../engine";
import type { SavedGame } from "../sync/library";
import { type Shared, shareLink } from "../ui/share";
import { isWin } from "./count";
import { pathOf } from "./links";
import { dealName } from "./names";
import { winText } from "./result";

/** Shares a game's link, with its time and moves if it is won. */
export function shareGame(game: SavedGame): Promise<Shared> {
  const text = isWin(game)
    ? winText(game, `Northlight: ${dealName(game)}`)
    : `${VARIANTS[game.variant].title} on Northlight: ${dealName(game)}`;
  return shareLink(text, pathOf(game));
}
