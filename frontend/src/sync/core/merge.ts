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

function withRival(record: GameRecord, rival: Rival): GameRecord {
  if (record.rivals.some(({ log }) => startsWith(log, rival.log))) return record;
  const earlier = record.rivals.find(({ log }) => startsWith(rival.log, log));
  const shared = Math.min(rival.shared, earlier?.shared ?? rival.shared);
  const others = record.rivals.filter((other) => other !== earlier);
  return { ...record, rivals: [...others, { ...rival, shared }] };
}

/** A won log stands, and a line that cannot be joined to `main` is kept as a rival. */
function merge(main: GameRecord, other: Copy, shared: number, source: Rival["source"]): GameRecord {
  if (isWonGame(main)) return settled(main);
  const timed = { ...main, ...laterTimes(main, other) };
  if (startsWith(main.log, other.log)) return settled(timed);
  if (startsWith(other.log, main.log)) {
    return settled({ ...timed, log: other.log, digest: other.digest, summary: other.summary });
  }
  const log = (isWonGame(other) ? switchTo : reconcile)(main.log, other.log, shared);
  if (log) return settled(withLog(timed, log));
  const { elapsedMs } = timed;
  const rival = { log: other.log, shared, source, playedAt: other.playedAt };
  return withRival({ ...main, elapsedMs }, rival);
}

export function takeDraft(stored: GameRecord | undefined, draft: Draft): GameRecord {
  const { game, writer, run } = draft;
  const record = stored ?? newRecord(game);
  const taken = record.drafts[writer];
  if (taken && taken.run > run) return record;
  const shared = Math.max(draft.base, taken?.run === run ? taken.length : 0);
  let merged = merge(record, game, shared, "device");
  const fresh = game.log.slice(shared);
  if (merged.rivals.at(-1)?.log === game.log && !fresh.some(isPlay)) {
    // A stale tab that has made no move must not bring back a line that was already dropped.
    const marks = fresh.filter((entry) => entry !== "resign");
    merged = withLog({ ...merged, rivals: record.rivals }, [...record.log, ...marks]);
  }
  return {
    ...merged,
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
  const merged = merge(record, game, game.log.length, "file");
  const isOldLine = merged.rivals.at(-1)?.log === game.log && passesThrough(record.log, game.log);
  return isOldLine ? record : merged;
}

export function takeChoice(record: GameRecord, chosen: Rival, keep: "rival" | "log"): GameRecord {
  // Another tab may have answered first, or played on along the rival line.
  const rival = record.rivals.find(
    ({ log }) => log.length === chosen.log.length && startsWith(log, chosen.log),
  );
  if (!rival) return record;
  const log = (keep === "rival" ? switchTo : yieldTo)(record.log, rival.log, rival.shared);
  const rivals = record.rivals.filter((other) => other !== rival);
  const playedAt = Math.max(record.playedAt, rival.playedAt);
  return settled(withLog({ ...record, rivals, playedAt }, log));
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
