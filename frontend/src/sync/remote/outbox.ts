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

const GAMES_A_BATCH = 100;
const ENTRIES_A_REQUEST = 2000;
/** Starting a new game leaves two games to send. More than that is a backlog. */
const LIVE_GAMES = 2;
const PATIENCE = 3;

type Result = { readonly game: WireGame } | { readonly error: WireError };

/** Sends the server what it has not confirmed. */
export class Outbox {
  /** How many requests in a row have failed for each game. Such games go singly, and last. */
  private readonly strikes = new Map<string, number>();
  private readonly portion: BatchSizer;

  constructor(
    private readonly replica: Replica,
    private readonly inbox: Inbox,
    private readonly notices: SyncNotices,
    now: () => number,
  ) {
    this.portion = new BatchSizer(now);
  }

  /**
   * After a lost session, nothing is sent until the player agrees. The server may have forgotten
   * this browser because its history was deleted.
   */
  get awaitsConsent(): boolean {
    return this.replica.meta.strayed === "untold";
  }

  waiting(): GameRecord[] {
    if (this.awaitsConsent) return [];
    return [...this.replica.records.values()].filter(isInOutbox);
  }

  /** Makes one request, if there is anything to send. */
  async sendSome(link: PlayerScope): Promise<void> {
    const strikes = ({ id }: GameRecord) => this.strikes.get(id) ?? 0;
    const queue = this.waiting()
      .filter(({ id }) => !this.inbox.wanted.has(id))
      // The one last written is the game in play, whatever any clock says.
      .sort((a, b) => strikes(a) - strikes(b) || b.version - a.version || b.playedAt - a.playedAt);
    const sound = queue.filter((record) => strikes(record) === 0);
    if (sound.length > LIVE_GAMES) await this.sendBatch(link, sound);
    else if (queue[0]) await this.sendOne(link, queue[0]);
  }

  /** Sends what is unsent of a game, and has the server play it out. */
  async finish(
    link: PlayerScope,
    id: string,
    isStillWanted: () => boolean,
    now: number,
  ): Promise<void> {
    const current = () => (isStillWanted() ? this.replica.records.get(id) : undefined);
    await this.replica.refresh();
    if (this.awaitsConsent) return;
    let record = current();
    while (record && !record.refusal && record.confirmed?.digest !== record.digest) {
      await this.sendOne(link, record);
      record = this.inbox.wanted.has(id) ? undefined : current();
    }
    if (!record || record.refusal) return;
    const { entries: _, ...body } = appending({ ...record, playedAt: now }, 0);
    const path = `games/${id}/finish/`;
    const game = await link.send<WireGame & { entries: string[] }>("POST", path, body);
    const push = { type: "finish", base: body.base, entries: game.entries, game } as const;
    await link.store((changes) => this.inbox.takePush(changes, push));
  }

  private async sendOne(link: PlayerScope, record: GameRecord): Promise<void> {
    const [path, body] = record.confirmed
      ? [`games/${record.id}/moves/`, appending(record)]
      : ["games/", creating(record)];
    let result: Result;
    try {
      result = { game: await link.send<WireGame>("POST", path, body) };
    } catch (error) {
      if (error instanceof ApiError && error.status === 500) this.strike(record);
      if (!(error instanceof ApiError) || isTemporary(error)) throw error;
      result = { error };
    }
    await link.store((changes) => this.settle(changes, record, result));
    // A refusal that every remedy only brings back must not become a tight loop.
    if ("error" in result && this.strike(record) > PATIENCE) throw new ApiError(result.error);
  }

  private async sendBatch(link: PlayerScope, queue: readonly GameRecord[]): Promise<void> {
    const games = [];
    let room = this.portion.of(ENTRIES_A_REQUEST);
    for (const record of queue.slice(0, this.portion.of(GAMES_A_BATCH))) {
      if (room === 0) break;
      const part = appending(record, room);
      room -= part.entries.length;
      games.push({ ...creating(record), ...part });
    }
    const sent = queue.slice(0, games.length);
    let results: Result[];
    try {
      const request = link.send<{ results: Result[] }>("POST", "sync/games/", { games });
      ({ results } = await this.portion.time(
        request,
        () => room === 0 || sent.length < queue.length,
      ));
    } catch (error) {
      if (!(error instanceof ApiError) || (isTemporary(error) && error.status !== 500)) throw error;
      for (const record of sent) this.strike(record);
      throw error;
    }
    await link.store((changes) => {
      for (const [index, record] of sent.entries()) {
        this.settle(changes, record, results[index] as Result);
      }
    });
    for (const result of results) {
      if ("error" in result && isTemporary(result.error)) throw new ApiError(result.error);
    }
  }

  private strike({ id }: GameRecord): number {
    const strikes = (this.strikes.get(id) ?? 0) + 1;
    this.strikes.set(id, strikes);
    return strikes;
  }

  private settle(changes: ChangeSet, sent: GameRecord, result: Result): void {
    if ("error" in result) {
      if (!isTemporary(result.error)) this.takeRefusal(changes, sent, result.error);
      return;
    }
    if (sent.confirmed) this.strikes.delete(sent.id);
    this.inbox.observe(changes, result.game);
    // If the server will not believe a clock, sending it again would change nothing.
    changes.update(sent.id, (record) => {
      const { confirmed } = record;
      if (!confirmed || !sent.confirmed || confirmed.elapsedMs >= sent.elapsedMs) return record;
      return { ...record, confirmed: { ...confirmed, elapsedMs: sent.elapsedMs } };
    });
  }

  private takeRefusal(changes: ChangeSet, sent: GameRecord, error: WireError): void {
    const { id } = sent;
    if (error.game) {
      this.inbox.observe(changes, error.game);
    } else if (error.status === 409 || error.code === "game_over") {
      this.inbox.wanted.add(id);
    } else if (error.status === 404 && sent.confirmed) {
      this.inbox.forget(changes, id);
    } else if (error.code === "not_the_daily" && sent.date) {
      changes.update(id, (record) => ({ ...record, kind: "numbered", date: null }));
      this.notices.add("not_the_daily");
    } else {
      const refusal = { code: error.code, accepted: false };
      changes.update(id, (record) => ({ ...record, refusal }));
    }
  }
}

function creating({ id, variant, deal, kind, date, continues, startedAt }: GameRecord) {
  return { id, variant, deal, kind, date, continues, started_at: isoTime(startedAt) };
}

export function appending(record: GameRecord, most = ENTRIES_A_REQUEST) {
  const { confirmed, log, playedAt, elapsedMs } = record;
  const base = confirmed?.revision ?? 0;
  const entries = log.slice(base, base + most);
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
