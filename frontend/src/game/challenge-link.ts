/** Makes the link that challenges a friend with a win. */
import { type Move, movesOf, VARIANTS } from "../engine";
import type { SearchClient } from "../search";
import { replayLog } from "../sync/core/record";
import type { SavedGame } from "../sync/library";
import { writeChallenge } from "./challenge-code";
import { dealPath } from "./links";
import { resultOf } from "./result";
import { logSearchFailure, searches, startPosition } from "./searches";

/** The whole link of a game with one deck is shorter than this. */
const ONE_DECK_LINK_LIMIT = 300;

/**
 * The link's path, with the challenge after "#". A win that is too long for a link is written
 * without its detours. If even that fails, the link leads only to the deal.
 */
export async function challengePath(
  won: SavedGame,
  origin: string,
  withoutDetours: SearchClient["withoutDetours"] = searches.withoutDetours,
): Promise<string> {
  const pathWith = (line: readonly Move[]): string | null => {
    const code = writeChallenge(won, { result: resultOf(won), line });
    const path = `${dealPath(won)}#${code}`;
    const fits = VARIANTS[won.variant].decks > 1 || (origin + path).length < ONE_DECK_LINK_LIMIT;
    return code !== null && fits ? path : null;
  };
  const line = movesOf(replayLog(won, won.log));
  // An ordinary win must not wait for the worker: browsers share only just after a press.
  const whole = pathWith(line);
  if (whole) return whole;
  const shortened = await withoutDetours(startPosition(won), line).catch(logSearchFailure);
  return (shortened && pathWith(shortened)) || dealPath(won);
}
