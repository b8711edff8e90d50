/** What becomes of a stored game when another copy of it turns up. */

import { crc32 } from "../../engine";
import type { Rival } from "../library";
import { isPlay, passesThrough, reconcile, startsWith, switchTo, yieldTo } from "./logs";
import {
  type Copy,
  type Draft,
  type GameRecord,
  isSameDeal,
  isWonGame,
  newRecord,
  withLog,
} from "./record";

const laterTimes = (a: Copy, b: Copy) => ({
  playedAt: Math.max(a.playedAt, b.playedAt),
  elapsedMs: Math.max(a.elapsedMs, b.elapsedMs),
});

/** Drops the rivals that no longer call for a choice. */
function settled(record: GameRecord): GameRecord {
  const isOpen = (rival: Rival) => !isWonGame(record) && !startsWith(record.log, rival.log);
  return { ...record, rivals: record.rivals.filter(isOpen) };
}

function withRival(rivals: readonly Rival[], rival: Rival): readonly Rival[] {
  if (rivals.some(({ log }) => startsWith(log, rival.log))) return rivals;
  return [...rivals.filter(({ log }) => !startsWith(rival.log, log)), rival];
}

/**
 * A won log stands. The first `shared` entries of `other` may have reached `main` by another road.
 * If the two lines cannot be joined, that of `other` is kept as a rival from `source`, if any.
 */
function merge(
  main: GameRecord,
  other: Copy,
  shared: number,
  source: Rival["source"] | null,
): GameRecord {
  if (isWonGame(main)) return settled(main);
  const timed = { ...main, ...laterTimes(main, other) };
  if (startsWith(main.log, other.log)) return settled(timed);
  if (startsWith(other.log, main.log)) {
    return settled({ ...timed, log: other.log, digest: other.digest, summary: other.summary });
  }
  const log = (isWonGame(other) ? switchTo : reconcile)(main.log, other.log, shared);
  if (log) return settled(withLog(timed, log));
  const { playedAt } = other;
  const rivals = source
    ? withRival(main.rivals, { log: other.log, source, playedAt })
    : main.rivals;
  const forked = { ...timed, playedAt: main.playedAt, rivals };
  return settled(withLog(forked, yieldTo(main.log, other.log, shared)));
}

export function takeDraft(stored: GameRecord | undefined, draft: Draft): GameRecord {
  const { game, writer, run } = draft;
  const record = stored ?? newRecord(game);
  const taken = record.drafts[writer];
  if (taken && taken.run > run) return record;
  const shared = Math.max(draft.base, taken?.run === run ? taken.length : 0);
  // A stale tab that has made no move must not bring back a line that was already dropped.
  const source = game.log.slice(shared).some(isPlay) ? "device" : null;
  return {
    ...merge(record, game, shared, source),
    autoFinished: record.autoFinished || draft.autoFinished,
    drafts: { ...record.drafts, [writer]: { run, length: Math.max(shared, game.log.length) } },
  };
}

/** The server's log leads, and what only this device has is put after it or kept as a rival. */
export function takeServerCopy(record: GameRecord | undefined, theirs: Copy): GameRecord {
  const { digest, elapsedMs } = theirs;
  const confirmed = { revision: theirs.log.length, digest, elapsedMs };
  if (!record) return { ...newRecord(theirs), confirmed };
  const refusal = record.confirmed?.digest === digest ? record.refusal : null;
  const main = { ...record, ...theirs, confirmed, refusal };
  return merge(main, record, record.confirmed?.revision ?? 0, "device");
}

export function takeImport(record: GameRecord | undefined, game: Copy): GameRecord {
  if (!record) return newRecord(game);
  return merge(record, game, game.log.length, passesThrough(record.log, game.log) ? null : "file");
}

/** Joins a record that a tab kept in memory to the store's. The one nearer the server's leads. */
export function takeUnstored(stored: GameRecord, mine: GameRecord): GameRecord {
  const rivals = mine.rivals.reduce(withRival, stored.rivals);
  const drafts = { ...stored.drafts };
  for (const [writer, taken] of Object.entries(mine.drafts)) {
    const other = drafts[writer];
    if (!other || (taken.run - other.run || taken.length - other.length) > 0)
      drafts[writer] = taken;
  }
  const isAhead = (mine.confirmed?.revision ?? 0) > (stored.confirmed?.revision ?? 0);
  const [main, other] = isAhead ? [mine, stored] : [stored, mine];
  return merge({ ...main, rivals, drafts }, other, other.log.length, "device");
}

export function takeChoice(record: GameRecord, chosen: Rival, keep: "rival" | "log"): GameRecord {
  // Another tab may have answered first, or played on along the rival line.
  const rival = record.rivals.find(
    ({ log }) => log.length === chosen.log.length && startsWith(log, chosen.log),
  );
  if (!rival) return record;
  const chosenFrom = { ...record, rivals: record.rivals.filter((other) => other !== rival) };
  if (keep === "log") return chosenFrom;
  const playedAt = Math.max(record.playedAt, rival.playedAt);
  const log = switchTo(record.log, rival.log, rival.log.length);
  return settled(withLog({ ...chosenFrom, playedAt }, log));
}

/**
 * The id under which `game` can be kept: its own, unless that belongs to another deal. The
 * substitute is the same every time, so that the game is never kept twice.
 */
export function freeId(game: Copy, holder: (id: string) => Copy | undefined): string {
  let { id } = game;
  for (let other = holder(id); other && !isSameDeal(other, game); other = holder(id)) {
    const start = crc32(`${id}:${game.variant}:${game.deal}`).toString(16).padStart(8, "0");
    id = start + id.slice(8);
  }
  return id;
}
