import { crc32, digest } from "../../engine";
import type { ChangeSet } from "./change-set";
import { freeId, takeImport, takeServerCopy } from "./merge";
import { type GameRecord, isSameDeal, isWonGame } from "./record";
import type { Replica } from "./replica";
import type { Link } from "./session";
import { copyFromWire, fieldsFromWire, type WireGame } from "./wire";

const GAMES_A_FETCH = 50;

interface Page<T> {
  readonly results: readonly T[];
  readonly next: string | null;
}

interface Overview {
  readonly games: number;
  readonly checksum: string;
  readonly stats_since: string | null;
}

export interface Push {
  readonly type: "state" | "finish";
  readonly base: number;
  readonly entries: readonly string[];
  readonly game: WireGame;
}

export const forget = (record: GameRecord): GameRecord => ({ ...record, confirmed: null });

/** Brings what the server holds into the store. */
export class Inbox {
  /** Games whose logs must be fetched, in that order. */
  wanted = new Set<string>();

  constructor(private readonly replica: Replica) {}

  /** Finds the games that differ from what was last confirmed; one small request if none does. */
  async compare(link: Link): Promise<void> {
    const overview = await link.send<Overview>("GET", "sync/");
    const since = overview.stats_since ? Date.parse(overview.stats_since) : null;
    await link.store((changes) => {
      changes.raiseStatsSince(since);
      changes.set({ statsSinceSent: changes.meta.statsSince === since });
    });
    if (!this.agreesWith(overview)) await this.compareEach(link);
    if (this.wanted.size > GAMES_A_FETCH) {
      const recent = await link.send<Page<WireGame>>("GET", "games/");
      const first = recent.results.map(({ id }) => id).filter((id) => this.wanted.has(id));
      this.wanted = new Set([...first, ...this.wanted]);
    }
  }

  async fetchSome(link: Link): Promise<void> {
    const ids = [...this.wanted].slice(0, GAMES_A_FETCH);
    // Before the request, so that a push that arrives meanwhile can ask again.
    for (const id of ids) this.wanted.delete(id);
    try {
      const { results } = await link.send<Page<WireGame>>("GET", `sync/games/?ids=${ids}`);
      await link.store((changes) => {
        for (const id of ids) {
          const game = results.find((each) => each.id === id);
          if (game) this.observe(changes, game);
          else changes.update(id, forget);
        }
      });
    } catch (error) {
      this.wanted = new Set([...ids, ...this.wanted]);
      throw error;
    }
  }

  takePush(changes: ChangeSet, { type, base, entries, game }: Push): void {
    const record = changes.get(game.id);
    if (record?.confirmed && record.confirmed.revision > game.revision) return;
    const log = record && [...record.log.slice(0, base), ...entries];
    this.observe(changes, log && digest(log) === game.digest ? { ...game, log } : game);
    if (type === "finish") changes.update(game.id, (won) => ({ ...won, autoFinished: true }));
  }

  /** Takes note of the server's copy of a game, and asks for its log if that is needed. */
  observe(changes: ChangeSet, game: WireGame): void {
    const record = changes.get(game.id);
    if (record && isSameDeal(record, game) && holds(record, game)) {
      changes.put(confirm(record, game));
    } else if (game.log) {
      takeLog(changes, game, game.log);
    } else {
      this.wanted.add(game.id);
    }
  }

  private agreesWith(overview: Overview): boolean {
    let [count, sum] = [0, 0];
    for (const { id, confirmed } of this.replica.records.values()) {
      if (!confirmed) continue;
      count++;
      sum = (sum + crc32(`${id}:${confirmed.digest}`)) >>> 0;
    }
    return count === overview.games && sum === Number.parseInt(overview.checksum, 16);
  }

  private async compareEach(link: Link): Promise<void> {
    const { records } = this.replica;
    const missing = new Set([...records.values()].filter((r) => r.confirmed).map(({ id }) => id));
    for (let query: string | null = ""; query !== null; ) {
      const page: Page<WireGame> = await link.send("GET", `sync/index/${query}`);
      for (const row of page.results) {
        missing.delete(row.id);
        if (records.get(row.id)?.confirmed?.digest !== row.digest) this.wanted.add(row.id);
      }
      query = page.next && `?after=${page.results.at(-1)?.id}`;
    }
    await link.store((changes) => {
      for (const id of missing) changes.update(id, forget);
    });
  }
}

/** Whether the server's log is a beginning of the record's. */
const holds = (record: GameRecord, game: WireGame): boolean =>
  game.revision <= record.log.length && digest(record.log.slice(0, game.revision)) === game.digest;

function confirm(record: GameRecord, game: WireGame): GameRecord {
  const theirs = fieldsFromWire(game);
  const confirmed = { revision: game.revision, digest: game.digest, elapsedMs: theirs.elapsedMs };
  const isWhole = game.revision === record.log.length;
  const taken = { ...record, ...theirs, confirmed, refusal: isWhole ? null : record.refusal };
  // The statistics are counted on both sides, so a win keeps the server's times.
  if (isWhole && isWonGame(record)) return taken;
  return {
    ...taken,
    playedAt: isWhole ? theirs.playedAt : record.playedAt,
    elapsedMs: Math.max(record.elapsedMs, theirs.elapsedMs),
  };
}

function takeLog(changes: ChangeSet, game: WireGame, log: readonly string[]): void {
  const theirs = copyFromWire(game, log);
  const record = changes.get(game.id);
  if (!theirs) {
    const detail = "The server's copy of it cannot be read by this version of the page.";
    if (record) changes.put({ ...record, refusal: record.refusal ?? { detail, accepted: false } });
  } else if (record && !isSameDeal(record, theirs)) {
    changes.put(takeServerCopy(undefined, theirs));
    const id = freeId(record, (taken) => changes.get(taken));
    changes.put(takeImport(changes.get(id), { ...record, id }));
  } else {
    changes.put(takeServerCopy(record, theirs));
  }
}
