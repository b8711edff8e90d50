/** Lines that have parted, and what the player is asked or told of them. */
import type { Conflict } from "../library";
import type { ChangeSet } from "./change-set";
import { type GameRecord, withLog } from "./record";

const isOpen = ({ summary: { status } }: GameRecord) => status === "playing" || status === "lost";

export function conflictsIn(records: ReadonlyMap<string, GameRecord>): Conflict[] {
  const partings: Conflict[] = [];
  for (const line of records.values()) {
    const other = line.parted && records.get(line.parted.from);
    if (!line.parted || !other) continue;
    const needsChoice = isOpen(line) && isOpen(other);
    partings.push({ branch: line, other, source: line.parted.source, needsChoice });
  }
  return partings;
}

/** The line that is not `chosen` is given up, so that no device goes back to it by itself. */
export function resolveConflict(changes: ChangeSet, id: string, chosen?: string): void {
  const line = changes.get(id);
  // Another tab may have answered first.
  if (!line?.parted) return;
  const { parted, ...settled } = line;
  changes.put(settled);
  const other = changes.get(parted.from);
  if (!chosen || !other || !isOpen(line) || !isOpen(other)) return;
  const [kept, dropped] = chosen === id ? [settled, other] : [other, settled];
  // A daily is never given up, so the chosen line is made the one last played.
  if (line.date) changes.put({ ...kept, playedAt: Math.max(kept.playedAt, dropped.playedAt + 1) });
  else changes.put(withLog(dropped, [...dropped.log, "resign"]));
}
