/** Which games a browser keeps when it learns that its player has been deleted. */
import type { ChangeSet } from "../core/change-set";
import { type GameRecord, hasConfirmedPlay, newRecord } from "../core/record";
import type { Refusal } from "../library";

/** Keeps a game out of the outbox until the player has decided. */
const HELD_BACK: Refusal = { code: "player_deleted", accepted: false, afterDeletion: true };

export const isUnknownToServer = (game: GameRecord): boolean =>
  game.summary.played && !hasConfirmedPlay(game);

/**
 * The games that a deletion may not have been meant for: the server never saw a move of them, and
 * they were not here when this browser asked for the deletion, if it did. They stay, unsent, until
 * the player decides.
 */
export function unsyncedGamesToKeep({ meta, records }: ChangeSet): GameRecord[] {
  const meantToBeDeleted = new Set(meta.deleting);
  return records
    .filter((game) => isUnknownToServer(game) && !meantToBeDeleted.has(game.id))
    .map((game) => ({ ...newRecord(game), refusal: HELD_BACK }));
}
