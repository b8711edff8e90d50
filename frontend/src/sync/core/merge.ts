/**
 * Merging two copies of one game. They become one game if that changes no win and mixes no moves.
 * Otherwise the "main" copy keeps the id, and the other is kept whole, as a branch under a new id.
 * docs/sync.md has a table of the outcomes.
 *
 * The server has the same rules in games/services/merging.py, and tests/vectors/merge.json holds
 * the two equal.
 */

import { crc32, digest, hiddenCount } from "../../engine";
import { type ConflictSource, MAX_LOG_LENGTH } from "../library";
import type { ChangeSet } from "./change-set";
import { combineLogs, commonLength, hasAllPlayOf, playOf, startsWith } from "./logs";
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

/** A copy of a game that is to be merged into the main one. */
interface IncomingCopy {
  readonly game: GameCopy;
  /** How many of its first entries may be in the main copy already, from an earlier merge. */
  readonly maybeMerged: number;
  readonly source: ConflictSource;
}

/** Merges the changes that a tab has made to a game. Merging a draft twice changes nothing. */
export function mergeDraft(changes: ChangeSet, draft: GameDraft): void {
  const { game, writer, run } = draft;
  const record = changes.get(game.id) ?? newRecord(game);
  const progress = record.drafts[writer];
  const isOutdated = progress !== undefined && progress.run > run;
  if (isOutdated) return;
  const mergedFromThisRun = progress?.run === run ? progress.length : 0;
  const maybeMerged = Math.max(draft.base, mergedFromThisRun);
  const main = {
    ...record,
    autoFinished: record.autoFinished || draft.autoFinished,
    drafts: { ...record.drafts, [writer]: { run, length: Math.max(maybeMerged, game.log.length) } },
  };
  mergeCopy(changes, main, { game, maybeMerged, source: "device" });
}

/** The server's copy becomes the main one. Pending entries go after its log, or into a branch. */
export function mergeServerCopy(changes: ChangeSet, server: GameCopy): void {
  const { log, digest, elapsedMs } = server;
  const confirmed = { revision: log.length, digest, elapsedMs };
  const local = changes.get(server.id);
  if (!local) {
    changes.put({ ...newRecord(server), confirmed });
    return;
  }
  // If the server's log has changed since it refused the pending entries, they are tried again.
  const refusal = local.confirmed?.digest === digest ? local.refusal : null;
  const base = isSameDeal(local, server)
    ? { ...local, givenUpElsewhere: isGivenUpElsewhere(local, server) || undefined }
    : newRecord(server);
  const main = { ...base, ...server, confirmed, refusal };
  const maybeMerged = local.confirmed?.revision ?? 0;
  mergeCopy(changes, main, { game: local, maybeMerged, source: "device" });
}

/** The value of the record's `givenUpElsewhere` once the server's copy is merged in. */
function isGivenUpElsewhere(local: GameRecord, server: GameCopy): boolean {
  const timesGivenUp = ({ log }: GameCopy) => log.filter((entry) => entry === "resign").length;
  if (isResigned(server) && timesGivenUp(server) > timesGivenUp(local)) return true;
  const wasReopened = isResigned(local) && !isResigned(server);
  return local.givenUpElsewhere === true && !wasReopened;
}

const isResigned = (game: GameCopy): boolean => game.summary.status === "resigned";

/** Returns whether the file's game changed anything. */
export function mergeImportedGame(changes: ChangeSet, game: GameCopy): boolean {
  const record = changes.get(game.id);
  if (!record) return changes.put(newRecord(game));
  return mergeCopy(changes, record, { game, maybeMerged: game.log.length, source: "file" });
}

/**
 * Merges a record that a tab kept in memory, while its storage was failing, with the stored one.
 * The one with more confirmed entries is the main copy.
 */
export function mergeInMemoryRecord(
  changes: ChangeSet,
  stored: GameRecord,
  inMemory: GameRecord,
): void {
  const drafts = { ...stored.drafts };
  for (const [writer, progress] of Object.entries(inMemory.drafts)) {
    const known = drafts[writer];
    if (!known || isFurther(progress, known)) drafts[writer] = progress;
  }
  const isMemoryAhead = (inMemory.confirmed?.revision ?? 0) > (stored.confirmed?.revision ?? 0);
  const [main, game] = isMemoryAhead ? [inMemory, stored] : [stored, inMemory];
  mergeCopy(changes, { ...main, drafts }, { game, maybeMerged: game.log.length, source: "device" });
}

type DraftProgress = GameRecord["drafts"][string];

const isFurther = (a: DraftProgress, b: DraftProgress): boolean =>
  a.run === b.run ? a.length > b.length : a.run > b.run;

/** Stores `main` with all that the incoming copy adds. Returns whether that changed anything. */
export function mergeCopy(changes: ChangeSet, main: GameRecord, incoming: IncomingCopy): boolean {
  const merged = combine(main, incoming);
  if (merged) return changes.put(merged);
  changes.put(main);
  const id = branchId(main, incoming.game);
  const existingBranch = changes.get(id);
  if (existingBranch) return mergeCopy(changes, existingBranch, incoming);
  return changes.put(newBranch(id, main, incoming));
}

/** One record with all of both copies, or null if they have to stay apart. */
function combine(main: GameRecord, { game: other, maybeMerged }: IncomingCopy): GameRecord | null {
  if (!isSameDeal(main, other)) return null;
  if (isWonGame(main)) return winCovers(main, other) ? main : null;

  // A win has the winner's time, even if the game stayed open for longer on another device.
  const elapsedMs = isWonGame(other) ? other.elapsedMs : Math.max(main.elapsedMs, other.elapsedMs);
  if (startsWith(main.log, other.log)) return { ...main, elapsedMs };

  const otherPlayedOn = playOf(other.log).length > playOf(main.log).length;
  const timed = { ...main, elapsedMs, playedAt: otherPlayedOn ? other.playedAt : main.playedAt };
  if (startsWith(other.log, main.log)) {
    return { ...timed, log: other.log, digest: other.digest, summary: other.summary };
  }
  // A win is stored as it was played, so it cannot take on the hints and peeks of `main`.
  if (isWonGame(other)) return null;
  const log = combineLogs(main.log, other.log, maybeMerged);
  return log && log.length <= MAX_LOG_LENGTH ? withLog(timed, log) : null;
}

/** Whether `other` holds no move and no win that would be lost by keeping only `win`. */
const winCovers = (win: GameCopy, other: GameCopy): boolean =>
  isWonGame(other) ? isSameWin(win, other) : hasAllPlayOf(win.log, other.log);

/**
 * Whether two won copies record a single win. With the same log, they do if they share the playing
 * time or the date. Their logs may also differ, because the server and the page may each play out
 * one press of Finish game. They then differ only after the last card was turned up.
 */
export function isSameWin(a: GameCopy, b: GameCopy): boolean {
  const tookSameTime = a.elapsedMs === b.elapsedMs;
  if (a.digest === b.digest) return tookSameTime || a.playedAt === b.playedAt;
  const hadSameHelp = (["undos", "hints", "peeks"] as const).every(
    (kind) => a.summary[kind] === b.summary[kind],
  );
  if (!tookSameTime || !hadSameHelp) return false;
  const beforeFork = a.log.slice(0, commonLength(a.log, b.log));
  return hiddenCount(replayLog(a, beforeFork).position) === 0;
}

/** Whether each of two branches has a move or a win of its own, which makes them a conflict. */
export function haveDiverged(a: GameCopy, b: GameCopy): boolean {
  const areBothWon = isWonGame(a) && isWonGame(b);
  const oneContainsTheOther = hasAllPlayOf(a.log, b.log) || hasAllPlayOf(b.log, a.log);
  return areBothWon || !oneContainsTheOther;
}

/**
 * The id under which `other` is kept apart from `main`. Every device and the server compute the
 * same one, so a branch is never stored twice.
 */
function branchId(main: GameCopy, other: GameCopy): string {
  const fork = commonLength(main.log, other.log);
  const difference = isSameDeal(main, other)
    ? digest(other.log.slice(0, fork + 1))
    : `${other.variant}:${other.deal}`;
  const prefix = crc32(`${main.id}:${difference}`).toString(16).padStart(8, "0");
  // The rest of the id is shared, which is how ../branches.ts recognises the branches of one game.
  return prefix + main.id.slice(8);
}

function newBranch(id: string, main: GameRecord, { game, source }: IncomingCopy): GameRecord {
  // Another deal under the same id is an unrelated game, which only needs an id of its own.
  if (!isSameDeal(main, game)) return newRecord({ ...game, id });
  // The statistics recognise the branches of one game by these fields.
  const { kind, date, startedAt } = main;
  const branch = {
    ...newRecord({ ...game, id, kind, date, startedAt }),
    // A game that is held back after a deletion must not reach the server as a branch either.
    refusal: main.refusal?.afterDeletion ? main.refusal : null,
  };
  return haveDiverged(main, game) ? { ...branch, parted: { from: main.id, source } } : branch;
}
