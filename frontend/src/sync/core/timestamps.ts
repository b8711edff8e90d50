/**
 * The times that order a player's games. Each is the device's time, moved forward if needed to just
 * after the events that it is known to follow, so that a wrong clock cannot put them out of order.
 */

import { countedBranch } from "../branches";
import type { SavedGame } from "../library";
import { isWonGame } from "./record";
import type { StatsReset } from "./resets";

/** The time of a new game or a reset: after every reset, and after the start of every played game. */
export function nextTimestamp(
  games: Iterable<SavedGame>,
  resets: readonly StatsReset[],
  now: number,
): number {
  let latest = resets.at(-1)?.since ?? Number.NEGATIVE_INFINITY;
  for (const { summary, startedAt } of games) {
    if (summary.played) latest = Math.max(latest, startedAt);
  }
  return Math.max(now, latest + 1);
}

/** The time of a win: after any win of the same game that this device knows of. */
export function winTimestamp(games: Iterable<SavedGame>, game: SavedGame, now: number): number {
  const counted = countedBranch(game, games);
  return isWonGame(counted) ? Math.max(now, counted.playedAt + 1) : now;
}
