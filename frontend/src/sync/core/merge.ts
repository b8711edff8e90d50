/**
 * What becomes of a stored game when another copy of it turns up. The two are joined if that
 * changes no win and mixes no play. Otherwise the copy is kept whole, as a game of its own.
 */

import { crc32, digest, hiddenCount } from "../../engine";
import type { ConflictSource } from "../library";
import type { ChangeSet } from "./change-set";
import { combineLogs, commonLength, hasAllPlayOf, startsWith } from "./logs";
import {
  type GameCopy,
  type GameDraft,
  type GameRecord,
  isSameDeal,
  isWonGame,
  newRecord,
  replayLog,
  withLog,
} from "./record";

/** The server and the page may each play out one press of Finish game, a second apart. */
export function isSameWin(a: GameCopy, b: GameCopy): boolean {
  if (a.digest === b.digest) return a.elapsedMs === b.elapsedMs || a.playedAt === b.playedAt;
  const effort = ({ summary, elapsedMs }: GameCopy) =>
    [elapsedMs, summary.undos, summary.hints, summary.peeks].join();
  if (effort(a) !== effort(b)) return false;
  return hiddenCount(replayLog(a, a.log.slice(0, commonLength(a.log, b.log))).position) === 0;
}

/** The first `shared` entries of `other` may have reached `main` by another road. */
function joined(main: GameRecord, other: GameCopy, shared: number): GameRecord | null {
  if (!isSameDeal(main, other)) return null;
  if (isWonGame(main)) {
    const isWithin = isWonGame(other) ? isSameWin(main, other) : hasAllPlayOf(main.log, other.log);
    return isWithin ? main : null;
  }
  const elapsedMs = isWonGame(other) ? other.elapsedMs : Math.max(main.elapsedMs, other.elapsedMs);
  if (startsWith(main.log, other.log)) return { ...main, elapsedMs };
  if (startsWith(other.log, main.log)) {
    const { log, summary, playedAt } = other;
    return { ...main, log, digest: other.digest, summary, playedAt, elapsedMs };
  }
  const log = isWonGame(other) ? null : combineLogs(main.log, other.log, shared);
  const playedAt = Math.max(main.playedAt, other.playedAt);
  return log && withLog({ ...main, playedAt, elapsedMs }, log);
}

/** The same on every device and on the server, so that a copy is never kept twice. */
function spareId(main: GameCopy, other: GameCopy): string {
  const difference = isSameDeal(main, other)
    ? digest(other.log.slice(0, commonLength(main.log, other.log) + 1))
    : `${other.variant}:${other.deal}`;
  return crc32(`${main.id}:${difference}`).toString(16).padStart(8, "0") + main.id.slice(8);
}

/** Whether each of two lines has something of its own, so that the player should hear of both. */
export const haveDiverged = (a: GameCopy, b: GameCopy): boolean =>
  (isWonGame(a) && isWonGame(b)) || !(hasAllPlayOf(a.log, b.log) || hasAllPlayOf(b.log, a.log));

/** Stores `main` and all that `other` adds to it. True if that was any news. */
export function mergeCopy(
  changes: ChangeSet,
  main: GameRecord,
  other: GameCopy,
  shared: number,
  source: ConflictSource,
): boolean {
  const record = joined(main, other, shared);
  const isNews = changes.put(record ?? main);
  if (record) return isNews;
  const id = spareId(main, other);
  const held = changes.get(id);
  if (held) return mergeCopy(changes, held, other, shared, source);
  if (!isSameDeal(main, other)) return changes.put(newRecord({ ...other, id }));
  const { kind, date, startedAt, refusal } = main;
  return changes.put({
    ...newRecord({ ...other, id, kind, date, startedAt }),
    refusal: refusal?.afterDeletion ? refusal : null,
    ...(haveDiverged(main, other) && { parted: { from: main.id, source } }),
  });
}

export function mergeDraft(changes: ChangeSet, draft: GameDraft): void {
  const { game, writer, run } = draft;
  const record = changes.get(game.id) ?? newRecord(game);
  const taken = record.drafts[writer];
  if (taken && taken.run > run) return;
  const shared = Math.max(draft.base, taken?.run === run ? taken.length : 0);
  const main = {
    ...record,
    autoFinished: record.autoFinished || draft.autoFinished,
    drafts: { ...record.drafts, [writer]: { run, length: Math.max(shared, game.log.length) } },
  };
  mergeCopy(changes, main, game, shared, "device");
}

/** The server's log leads, and what only this device has is put after it or beside it. */
export function mergeServerCopy(changes: ChangeSet, theirs: GameCopy): void {
  const { digest, elapsedMs } = theirs;
  const confirmed = { revision: theirs.log.length, digest, elapsedMs };
  const record = changes.get(theirs.id);
  const isKnown = record && isSameDeal(record, theirs);
  const refusal = record?.confirmed?.digest === digest ? record.refusal : null;
  const main = { ...(isKnown ? record : newRecord(theirs)), ...theirs, confirmed, refusal };
  if (record) mergeCopy(changes, main, record, record.confirmed?.revision ?? 0, "device");
  else changes.put(main);
}

/** True if the game was news. */
export function mergeImportedGame(changes: ChangeSet, game: GameCopy): boolean {
  const record = changes.get(game.id);
  if (!record) return changes.put(newRecord(game));
  return mergeCopy(changes, record, game, game.log.length, "file");
}

/** Joins a record that a tab kept in memory to the store's. The one nearer the server's leads. */
export function mergeInMemoryRecord(
  changes: ChangeSet,
  stored: GameRecord,
  mine: GameRecord,
): void {
  const drafts = { ...stored.drafts };
  for (const [writer, taken] of Object.entries(mine.drafts)) {
    const other = drafts[writer];
    if (!other || (taken.run - other.run || taken.length - other.length) > 0)
      drafts[writer] = taken;
  }
  const isAhead = (mine.confirmed?.revision ?? 0) > (stored.confirmed?.revision ?? 0);
  const [main, other] = isAhead ? [mine, stored] : [stored, mine];
  mergeCopy(changes, { ...main, drafts }, other, other.log.length, "device");
}
