/**
 * Conflicts between two branches of one game: finding those that the player has yet to hear of, and
 * recording the answer.
 *
 * The player's choice reaches other devices as a `resign` entry in the branch that was not chosen.
 */
import { forkedFromSameGame } from "../branches";
import type { Conflict } from "../library";
import type { ChangeSet } from "./change-set";
import { haveDiverged } from "./merge";
import { type GameRecord, withLog } from "./record";

type Records = ReadonlyMap<string, GameRecord>;

/** Neither won nor given up. A game with no move left is open, since Undo still works. */
const isOpen = ({ summary: { status } }: GameRecord) => status === "playing" || status === "lost";

export function conflictsIn(records: Records): Conflict[] {
  const flagged = [...records.values()].filter((game) => game.parted || game.givenUpElsewhere);
  if (flagged.length === 0) return [];
  const openGames = openGamesIn(records);
  return flagged.flatMap((branch) => conflictOf(branch, records, openGames) ?? []);
}

/** The open games, without those that have been carried over to a new game. */
function openGamesIn(records: Records): GameRecord[] {
  const games = [...records.values()];
  const carriedOver = new Set(games.map(({ continues }) => continues));
  return games.filter((game) => isOpen(game) && !carriedOver.has(game.id));
}

/**
 * The conflict of a branch that is flagged as `parted` or `givenUpElsewhere`. Its other side is the
 * game that it parted from, or else an open branch with different moves. Null if there is neither.
 */
function conflictOf(
  branch: GameRecord,
  records: Records,
  openGames: readonly GameRecord[],
): Conflict | null {
  const openRival = openGames.find(
    (game) => forkedFromSameGame(game, branch) && haveDiverged(game, branch),
  );
  const origin = branch.parted && records.get(branch.parted.from);
  // If the origin was given up for a third branch, that branch is the one to choose against.
  const isOriginGivenUp = origin?.summary.status === "resigned";
  const other = origin && !isOriginGivenUp ? origin : (openRival ?? origin);
  if (!other) return null;
  return {
    branch,
    other,
    source: branch.parted?.source ?? "device",
    // A move made before this device heard of a choice reopens the branch, so the player is asked.
    needsChoice: isOpen(branch) && isOpen(other),
    isResolvedElsewhere: !branch.parted && branch.summary.status === "resigned",
  };
}

/**
 * Records that the player has heard of the conflict of branch `id`. If a branch was chosen, the
 * other is given up, so that every device goes on with the chosen one.
 */
export function resolveConflict(changes: ChangeSet, id: string, chosenId?: string): void {
  const records = new Map(changes.records.map((record) => [record.id, record]));
  const conflict = conflictsIn(records).find(({ branch }) => branch.id === id);
  // Another tab may have answered first.
  if (!conflict) return;
  changes.update(id, ({ parted: _, givenUpElsewhere: __, ...record }) => record);
  if (!chosenId || !conflict.needsChoice) return;
  const rejectedId = chosenId === id ? conflict.other.id : id;
  changes.update(rejectedId, ({ givenUpElsewhere: _, ...rejected }) =>
    withLog(rejected, [...rejected.log, "resign"]),
  );
}
