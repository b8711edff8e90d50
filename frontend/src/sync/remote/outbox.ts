import { digest } from "../../engine";
import type { ChangeSet } from "../core/change-set";
import { ApiError, isTemporary, type WireError } from "../core/errors";
import type { SyncNotices } from "../core/notices";
import { type GameRecord, isInOutbox } from "../core/record";
import type { Replica } from "../core/replica";
import { isoTime, type WireGame } from "../core/wire";
import { BatchSizer } from "./batch-sizer";
import type { Inbox } from "./inbox";
import type { PlayerScope } from "./session";

/** The API's limits for one request. */
const MAX_GAMES_PER_BATCH = 100;
const MAX_ENTRIES_PER_REQUEST = 2000;
/** Starting a new game leaves two games to send. More than that is a backlog, sent in batches. */
const MAX_GAMES_SENT_SINGLY = 2;
/** After this many failures in a row for one game, the sync loop pauses before it tries again. */
const MAX_IMMEDIATE_RETRIES = 3;

type UploadResult = { readonly game: WireGame } | { readonly error: WireError };

/** Sends pending entries: the part of each stored log that the server has not confirmed. */
export class Outbox {
  /** How many requests in a row have failed for each game. Such games are sent alone, and last. */
  private readonly failureCounts = new Map<string, number>();
  private readonly batchSizer: BatchSizer;

  constructor(
    private readonly replica: Replica,
    private readonly inbox: Inbox,
    private readonly notices: SyncNotices,
    now: () => number,
  ) {
    this.batchSizer = new BatchSizer(now);
  }

  /**
   * After a lost session, nothing is sent until the player agrees. The server may have forgotten
   * this browser because its history was deleted.
   */
  get awaitsConsent(): boolean {
    return this.replica.meta.strayed === "untold";
  }

  pendingGames(): GameRecord[] {
    if (this.awaitsConsent) return [];
    return [...this.replica.records.values()].filter(isInOutbox);
  }

  /** Makes one request, if there is anything to send. */
  async sendNext(scope: PlayerScope): Promise<void> {
    const failures = ({ id }: GameRecord) => this.failureCounts.get(id) ?? 0;
    const queue = this.pendingGames()
      .filter(({ id }) => !this.inbox.toFetch.has(id))
      // Games that have failed go last. Among the rest, the highest `version` goes first, since the
      // record that was stored last is the game in play, whatever any clock says.
      .sort(
        (a, b) => failures(a) - failures(b) || b.version - a.version || b.playedAt - a.playedAt,
      );
    const healthy = queue.filter((record) => failures(record) === 0);
    if (healthy.length > MAX_GAMES_SENT_SINGLY) await this.sendBatch(scope, healthy);
    else if (queue[0]) await this.sendOne(scope, queue[0]);
  }

  /** Sends a game's pending entries, and then asks the server to play the game out. */
  async finish(
    scope: PlayerScope,
    id: string,
    isStillWanted: () => boolean,
    now: number,
  ): Promise<void> {
    const current = () => (isStillWanted() ? this.replica.records.get(id) : undefined);
    await this.replica.refresh();
    if (this.awaitsConsent) return;
    let record = current();
    while (record && !record.refusal && record.confirmed?.digest !== record.digest) {
      await this.sendOne(scope, record);
      record = this.inbox.toFetch.has(id) ? undefined : current();
    }
    if (!record || record.refusal) return;
    const { entries: _, ...body } = movesRequestBody({ ...record, playedAt: now }, 0);
    const path = `games/${id}/finish/`;
    const game = await scope.send<WireGame & { entries: string[] }>("POST", path, body);
    const push = { type: "finish", base: body.base, entries: game.entries, game } as const;
    await scope.transact((changes) => this.inbox.applyPush(changes, push));
  }

  private async sendOne(scope: PlayerScope, record: GameRecord): Promise<void> {
    const [path, body] = record.confirmed
      ? [`games/${record.id}/moves/`, movesRequestBody(record)]
      : ["games/", newGameRequestBody(record)];
    let result: UploadResult;
    try {
      result = { game: await scope.send<WireGame>("POST", path, body) };
    } catch (error) {
      if (error instanceof ApiError && error.status === 500) this.countFailure(record);
      if (!(error instanceof ApiError) || isTemporary(error)) throw error;
      result = { error };
    }
    await scope.transact((changes) => this.applyResult(changes, record, result));
    // If handling a refusal only leads to the same refusal, throwing prevents a tight loop.
    if ("error" in result && this.countFailure(record) > MAX_IMMEDIATE_RETRIES)
      throw new ApiError(result.error);
  }

  private async sendBatch(scope: PlayerScope, queue: readonly GameRecord[]): Promise<void> {
    const games = [];
    let entriesLeft = this.batchSizer.limit(MAX_ENTRIES_PER_REQUEST);
    for (const record of queue.slice(0, this.batchSizer.limit(MAX_GAMES_PER_BATCH))) {
      if (entriesLeft === 0) break;
      const moves = movesRequestBody(record, entriesLeft);
      entriesLeft -= moves.entries.length;
      games.push({ ...newGameRequestBody(record), ...moves });
    }
    const sent = queue.slice(0, games.length);
    let results: UploadResult[];
    try {
      const request = scope.send<{ results: UploadResult[] }>("POST", "sync/games/", { games });
      const isFull = entriesLeft === 0 || sent.length < queue.length;
      ({ results } = await this.batchSizer.measure(request, () => isFull));
    } catch (error) {
      // One game may be the cause, and sending them one by one finds out which.
      const mayBeOneGame =
        error instanceof ApiError && (!isTemporary(error) || error.status === 500);
      if (mayBeOneGame) for (const record of sent) this.countFailure(record);
      throw error;
    }
    await scope.transact((changes) => {
      for (const [index, record] of sent.entries()) {
        this.applyResult(changes, record, results[index] as UploadResult);
      }
    });
    for (const result of results) {
      if ("error" in result && isTemporary(result.error)) throw new ApiError(result.error);
    }
  }

  private countFailure({ id }: GameRecord): number {
    const count = (this.failureCounts.get(id) ?? 0) + 1;
    this.failureCounts.set(id, count);
    return count;
  }

  private applyResult(changes: ChangeSet, sent: GameRecord, result: UploadResult): void {
    if ("error" in result) {
      if (!isTemporary(result.error)) this.applyRefusal(changes, sent, result.error);
      return;
    }
    // Merely creating the game does not clear its failures, since its entries may fail again.
    if (sent.confirmed) this.failureCounts.delete(sent.id);
    this.inbox.applyServerGame(changes, result.game);
    // If the server kept a shorter time than was sent, sending it again would change nothing. The
    // time that was sent is marked as confirmed, so that the game leaves the outbox.
    changes.update(sent.id, (record) => {
      const { confirmed } = record;
      const wasTimeIgnored = sent.confirmed && confirmed && confirmed.elapsedMs < sent.elapsedMs;
      if (!wasTimeIgnored) return record;
      return { ...record, confirmed: { ...confirmed, elapsedMs: sent.elapsedMs } };
    });
  }

  /**
   * Recovers from a refusal where it can: by merging the server's copy, downloading that first if
   * it did not come with the error; by uploading again a game that the server has lost; or by
   * turning a false daily into a numbered game. Any other refusal is stored, to be shown to the
   * player.
   */
  private applyRefusal(changes: ChangeSet, sent: GameRecord, error: WireError): void {
    const { id } = sent;
    if (error.game) {
      this.inbox.applyServerGame(changes, error.game);
    } else if (error.status === 409 || error.code === "game_over") {
      this.inbox.toFetch.add(id);
    } else if (error.status === 404 && sent.confirmed) {
      this.inbox.markMissingOnServer(changes, id);
    } else if (error.code === "not_the_daily" && sent.date) {
      changes.update(id, (record) => ({ ...record, kind: "numbered", date: null }));
      this.notices.add("not_the_daily");
    } else {
      const refusal = { code: error.code, accepted: false };
      changes.update(id, (record) => ({ ...record, refusal }));
    }
  }
}

function newGameRequestBody({ id, variant, deal, kind, date, continues, startedAt }: GameRecord) {
  return { id, variant, deal, kind, date, continues, started_at: isoTime(startedAt) };
}

/** The body of `POST moves/` for up to `maxEntries` of a game's pending entries. */
export function movesRequestBody(record: GameRecord, maxEntries = MAX_ENTRIES_PER_REQUEST) {
  const { confirmed, log, playedAt, elapsedMs } = record;
  const base = confirmed?.revision ?? 0;
  const entries = log.slice(base, base + maxEntries);
  // The page gives a daily up only as the rejected branch of a conflict.
  const resignsDaily = record.date !== null && entries.includes("resign");
  return {
    base,
    base_digest: confirmed?.digest ?? digest([]),
    entries,
    played_at: isoTime(playedAt),
    elapsed_ms: elapsedMs,
    ...(resignsDaily && { resolves_conflict: true }),
  };
}
