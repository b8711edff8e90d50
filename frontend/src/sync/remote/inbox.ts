import { digest } from "../../engine";
import { inSameBranchGroup, outranks } from "../branches";
import type { ChangeSet } from "../core/change-set";
import { haveDiverged, isSameWin, mergeServerCopy } from "../core/merge";
import { type GameRecord, isSameDeal, isUnsent, isWonGame } from "../core/record";
import type { Replica } from "../core/replica";
import { copyFromWire, fieldsFromWire, type WireGame, type WirePage } from "../core/wire";
import { BatchSizer } from "./batch-sizer";
import type { PlayerScope } from "./session";

const MAX_GAMES_PER_FETCH = 50;

/** A socket message: the server has appended `entries` to a game's log, after revision `base`. */
export interface GamePush {
  readonly type: "state" | "finish";
  readonly base: number;
  readonly entries: readonly string[];
  readonly game: WireGame;
}

/** Brings the server's copies of games into the store, from answers, pushes and downloads. */
export class Inbox {
  /** The ids of the games whose logs must be downloaded, in order. */
  toFetch = new Set<string>();
  /** By id, the digests of the server's games that only a later version of the page can replay. */
  readonly unreadable = new Map<string, string>();
  private readonly batchSizer: BatchSizer;

  constructor(
    private readonly replica: Replica,
    now: () => number,
  ) {
    this.batchSizer = new BatchSizer(now);
  }

  /** The digest of each game that the server was last seen to hold. */
  confirmedDigests(): Map<string, string> {
    const digests = new Map<string, string>();
    for (const { id, confirmed } of this.replica.records.values()) {
      if (confirmed) digests.set(id, confirmed.digest);
    }
    for (const [id, digest] of this.unreadable) digests.set(id, digest);
    return digests;
  }

  /** Makes the whole game pending again, so that it is uploaded from its start. */
  markMissingOnServer(changes: ChangeSet, id: string): void {
    this.unreadable.delete(id);
    changes.update(id, (record) => ({ ...record, confirmed: null }));
  }

  async fetchNext(scope: PlayerScope): Promise<void> {
    const limit = this.batchSizer.limit(MAX_GAMES_PER_FETCH);
    // Pending entries cannot be sent until the server's copy has been merged, so those games go
    // first.
    const urgent = [...this.toFetch].filter((id) => {
      const record = this.replica.records.get(id);
      return record && isUnsent(record);
    });
    const ids = [...new Set([...urgent, ...this.toFetch])].slice(0, limit);
    // Removed before the request, so that a push that arrives meanwhile can add its game again.
    for (const id of ids) this.toFetch.delete(id);
    try {
      const request = scope.send<WirePage<WireGame>>("GET", `sync/games/?ids=${ids}`);
      const { results } = await this.batchSizer.measure(request, () => ids.length === limit);
      await scope.transact((changes) => {
        for (const id of ids) {
          const game = results.find((each) => each.id === id);
          if (game) this.applyServerGame(changes, game);
          else this.markMissingOnServer(changes, id);
        }
      });
    } catch (error) {
      this.toFetch = new Set([...ids, ...this.toFetch]);
      throw error;
    }
  }

  applyPush(changes: ChangeSet, { type, base, entries, game }: GamePush): void {
    const record = changes.get(game.id);
    const isOutdated = (record?.confirmed?.revision ?? 0) > game.revision;
    if (isOutdated) return;
    // If the entries continue our log, the server's whole log is known without a download.
    const log = record && [...record.log.slice(0, base), ...entries];
    this.applyServerGame(changes, log && digest(log) === game.digest ? { ...game, log } : game);
    if (type === "finish") changes.update(game.id, (won) => ({ ...won, autoFinished: true }));
  }

  /** Confirms or merges the server's copy of a game, or queues its log for download. */
  applyServerGame(changes: ChangeSet, game: WireGame): void {
    const record = changes.get(game.id);
    if (record && isSameDeal(record, game) && containsServerLog(record, game)) {
      changes.put(confirm(record, game));
    } else if (game.log) {
      this.mergeLog(changes, game, game.log);
    } else {
      this.toFetch.add(game.id);
    }
  }

  private mergeLog(changes: ChangeSet, game: WireGame, log: readonly string[]): void {
    const server = copyFromWire(game, log);
    if (server) {
      mergeServerCopy(changes, server);
      const record = changes.get(game.id) as GameRecord;
      if (isWonGame(server)) flagSupersededBranches(changes, record, this.replica.records.values());
      return;
    }
    this.unreadable.set(game.id, game.digest);
    changes.update(game.id, (record) => ({
      ...record,
      refusal: record.refusal ?? { code: "unreadable", accepted: false },
    }));
  }
}

/**
 * Whether the server's log is the same as the record's, or a prefix of it. Two separate wins can
 * have the same log, so a won game's times must match too.
 */
function containsServerLog(record: GameRecord, game: WireGame): boolean {
  if (isWonGame(record) && game.digest === record.digest) {
    return isSameWin(record, { ...record, ...fieldsFromWire(game) });
  }
  const { log } = record;
  return game.revision <= log.length && digest(log.slice(0, game.revision)) === game.digest;
}

/** The record with the server's part of its log marked as confirmed. */
function confirm(record: GameRecord, game: WireGame): GameRecord {
  const server = fieldsFromWire(game);
  const confirmed = { revision: game.revision, digest: game.digest, elapsedMs: server.elapsedMs };
  const isFullyConfirmed = game.revision === record.log.length;
  const updated = {
    ...record,
    ...server,
    confirmed,
    refusal: isFullyConfirmed ? null : record.refusal,
  };
  if (isWonGame(record)) {
    // The statistics are counted on both sides, so a confirmed win takes the server's times.
    return isFullyConfirmed
      ? updated
      : { ...updated, playedAt: record.playedAt, elapsedMs: record.elapsedMs };
  }
  return {
    ...updated,
    playedAt: isFullyConfirmed && record.summary.played ? server.playedAt : record.playedAt,
    elapsedMs: Math.max(record.elapsedMs, server.elapsedMs),
  };
}

/**
 * Marks a conflict on each branch played here that no longer counts, now that `win` has arrived.
 */
function flagSupersededBranches(
  changes: ChangeSet,
  win: GameRecord,
  records: Iterable<GameRecord>,
): void {
  for (const record of records) {
    if (record.id === win.id || !inSameBranchGroup(win, record)) continue;
    changes.update(record.id, (branch) => {
      // A record lists the tabs whose drafts it has merged, so any entry there means play on this
      // device.
      const wasPlayedHere = Object.keys(branch.drafts).length > 0;
      const isSuperseded = outranks(win, branch) && haveDiverged(win, branch);
      const shouldTell = wasPlayedHere && isSuperseded && !branch.parted;
      return shouldTell ? { ...branch, parted: { from: win.id, source: "device" } } : branch;
    });
  }
}
