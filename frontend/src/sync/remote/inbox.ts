import { digest } from "../../engine";
import { inSameBranchGroup, outranks } from "../branches";
import type { ChangeSet } from "../core/change-set";
import { haveDiverged, isSameWin, mergeServerCopy } from "../core/merge";
import { type GameRecord, isSameDeal, isUnsent, isWonGame } from "../core/record";
import type { Replica } from "../core/replica";
import { copyFromWire, fieldsFromWire, type WireGame, type WirePage } from "../core/wire";
import { BatchSizer } from "./batch-sizer";
import type { PlayerScope } from "./session";

const GAMES_A_FETCH = 50;

export interface Push {
  readonly type: "state" | "finish";
  readonly base: number;
  readonly entries: readonly string[];
  readonly game: WireGame;
}

/** Brings what the server holds into the store. */
export class Inbox {
  /** Games whose logs must be fetched, in that order. */
  wanted = new Set<string>();
  /** The digests of the server's games that only a later version of the page can replay. */
  readonly unreadable = new Map<string, string>();
  private readonly portion: BatchSizer;

  constructor(
    private readonly replica: Replica,
    now: () => number,
  ) {
    this.portion = new BatchSizer(now);
  }

  /** The digest of each game that the server was last seen to hold. */
  confirmed(): Map<string, string> {
    const digests = new Map<string, string>();
    for (const { id, confirmed } of this.replica.records.values()) {
      if (confirmed) digests.set(id, confirmed.digest);
    }
    for (const [id, digest] of this.unreadable) digests.set(id, digest);
    return digests;
  }

  /** The server does not have this game after all. */
  forget(changes: ChangeSet, id: string): void {
    this.unreadable.delete(id);
    changes.update(id, (record) => ({ ...record, confirmed: null }));
  }

  async fetchSome(link: PlayerScope): Promise<void> {
    const most = this.portion.of(GAMES_A_FETCH);
    // A game that waits to be sent cannot go until the server's copy has been seen.
    const urgent = [...this.wanted].filter((id) => {
      const record = this.replica.records.get(id);
      return record && isUnsent(record);
    });
    const ids = [...new Set([...urgent, ...this.wanted])].slice(0, most);
    // Before the request, so that a push that arrives meanwhile can ask again.
    for (const id of ids) this.wanted.delete(id);
    try {
      const request = link.send<WirePage<WireGame>>("GET", `sync/games/?ids=${ids}`);
      const { results } = await this.portion.time(request, () => ids.length === most);
      await link.store((changes) => {
        for (const id of ids) {
          const game = results.find((each) => each.id === id);
          if (game) this.observe(changes, game);
          else this.forget(changes, id);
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
      this.takeLog(changes, game, game.log);
    } else {
      this.wanted.add(game.id);
    }
  }

  private takeLog(changes: ChangeSet, game: WireGame, log: readonly string[]): void {
    const theirs = copyFromWire(game, log);
    if (theirs) {
      mergeServerCopy(changes, theirs);
      const record = changes.get(game.id) as GameRecord;
      if (isWonGame(theirs)) noteWin(changes, record, this.replica.records.values());
      return;
    }
    this.unreadable.set(game.id, game.digest);
    changes.update(game.id, (record) => ({
      ...record,
      refusal: record.refusal ?? { code: "unreadable", accepted: false },
    }));
  }
}

/** Whether the server's copy is the record's, or a beginning of it. */
function holds(record: GameRecord, game: WireGame): boolean {
  if (isWonGame(record) && game.digest === record.digest) {
    return isSameWin(record, { ...record, ...fieldsFromWire(game) });
  }
  const { log } = record;
  return game.revision <= log.length && digest(log.slice(0, game.revision)) === game.digest;
}

function confirm(record: GameRecord, game: WireGame): GameRecord {
  const theirs = fieldsFromWire(game);
  const confirmed = { revision: game.revision, digest: game.digest, elapsedMs: theirs.elapsedMs };
  const isWhole = game.revision === record.log.length;
  const taken = { ...record, ...theirs, confirmed, refusal: isWhole ? null : record.refusal };
  if (isWonGame(record)) {
    // The statistics are counted on both sides, so a win that is stored has the server's times.
    return isWhole ? taken : { ...taken, playedAt: record.playedAt, elapsedMs: record.elapsedMs };
  }
  return {
    ...taken,
    playedAt: isWhole && record.summary.played ? theirs.playedAt : record.playedAt,
    elapsedMs: Math.max(record.elapsedMs, theirs.elapsedMs),
  };
}

/** A win has come from elsewhere. It takes the place of any lesser line that was played here. */
function noteWin(changes: ChangeSet, win: GameRecord, records: Iterable<GameRecord>): void {
  for (const record of records) {
    if (record.id === win.id || !inSameBranchGroup(win, record)) continue;
    changes.update(record.id, (line) => {
      const isOurs = Object.keys(line.drafts).length > 0;
      const isNews = isOurs && !line.parted && outranks(win, line) && haveDiverged(win, line);
      return isNews ? { ...line, parted: { from: win.id, source: "device" } } : line;
    });
  }
}
