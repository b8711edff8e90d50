import type { ChangeSet } from "../core/change-set";
import { isMoveOrUndo } from "../core/logs";
import { type GameRecord, newRecord } from "../core/record";

const WITHHELD = {
  code: "player_deleted",
  accepted: false,
  afterDeletion: true,
};

export const isUnknownToServer = ({ summary, log, confirmed }: GameRecord): boolean =>
  summary.played && !log.slice(0, confirmed?.revision ?? 0).some(isMoveOrUndo);

/**
 * The games that a deletion may not have been meant for: the server never saw a move of them, and
 * they were not here when this browser asked for it. They stay, unsent, until the player decides.
 */
export function sparedIn({ meta, records }: ChangeSet): GameRecord[] {
  const condemned = new Set(meta.deleting);
  return records
    .filter((game) => isUnknownToServer(game) && !condemned.has(game.id))
    .map((game) => ({ ...newRecord(game), refusal: WITHHELD }));
}
