import { signal } from "@preact/signals";
import { crc32 } from "../../engine";
import type { Replica } from "../core/replica";
import { areSameResets } from "../core/resets";
import type { WirePage } from "../core/wire";
import { BatchSizer } from "./batch-sizer";
import type { Inbox } from "./inbox";
import type { PlayerScope } from "./session";

const MAX_INDEX_PAGE_SIZE = 2000;

/** The answer to `GET sync/`. */
interface Overview {
  readonly games: number;
  readonly checksum: string;
  readonly resets?: readonly { readonly since: string; readonly undone: boolean }[];
}

interface IndexRow {
  readonly id: string;
  readonly digest: string;
}

/**
 * How much has been read in the search for a difference, which resumes there after a failed
 * request. `checksum` is the server's when reading the index began, and `after` is the last id
 * read.
 */
type Stage =
  | { readonly read: "latest games" }
  | { readonly read: "part of index"; readonly after: string; readonly checksum: string }
  | { readonly read: "whole index"; readonly checksum: string };

/**
 * Finds the games that differ from the server's, a request at a time. The games last played
 * usually explain a difference, so the whole index is read only if they do not.
 */
export class Comparison {
  /** The `currentKey` for which the last comparison found no difference, or null. */
  private readonly inSyncKey = signal<string | null>(null);
  private readonly batchSizer: BatchSizer;
  /** The `currentKey` that `stage` belongs to. */
  private comparedKey: string | null = null;
  private stage: Stage | null = null;
  private isStale = true;

  constructor(
    private readonly replica: Replica,
    private readonly inbox: Inbox,
    now: () => number,
  ) {
    this.batchSizer = new BatchSizer(now);
  }

  get isDue(): boolean {
    return this.isStale || this.stage !== null || this.comparedKey !== this.currentKey;
  }

  get isInSync(): boolean {
    return this.inSyncKey.value === this.currentKey;
  }

  /**
   * Changes when the store is emptied or the player changes, which voids any earlier comparison.
   */
  private get currentKey(): string {
    const { generation, player } = this.replica.meta;
    return `${generation} ${player}`;
  }

  /** The server may have changed unnoticed, so its checksum is to be read again. */
  markStale(): void {
    this.isStale = true;
  }

  /**
   * Makes the next request or two. The comparison moves to its next stage only when the games that
   * it has found to differ have been downloaded.
   */
  async step(scope: PlayerScope): Promise<void> {
    if (this.comparedKey !== this.currentKey) {
      this.comparedKey = this.currentKey;
      this.stage = null;
      this.isStale = true;
    }
    const { stage } = this;
    const hasFetched = this.inbox.toFetch.size === 0;
    if (this.isStale) await this.readOverview(scope, hasFetched);
    else if (hasFetched && stage?.read === "part of index") await this.readIndex(scope, stage);
    else if (hasFetched && stage) await this.readOverview(scope, hasFetched);
  }

  /**
   * Reads the server's checksum and resets. If the checksum matches, the comparison is over.
   * Otherwise it reads the games last played or, if those did not explain it, goes on to the index.
   */
  private async readOverview(scope: PlayerScope, hasFetched: boolean): Promise<void> {
    this.isStale = false;
    const overview = await scope.send<Overview>("GET", "sync/");
    const { stage } = this;
    const { checksum } = overview;
    const hasReadIndex = hasFetched && stage?.read === "whole index";
    // A difference that the whole index did not explain is left until the next comparison.
    const isUnexplained = hasReadIndex && stage.checksum === checksum;
    const isDone = this.checksumMatches(overview) || isUnexplained;
    if (!isDone) this.inSyncKey.value = null;
    const resets = (overview.resets ?? []).map(({ since, undone }) => ({
      since: Date.parse(since),
      undone,
    }));
    await scope.transact((changes) => {
      changes.addResets(resets);
      const statsSinceSent = areSameResets(changes.meta.resets, resets);
      changes.updateMeta({
        statsSinceSent,
        expectedGames: isDone ? 0 : overview.games,
        awaitsFirstComparison: false,
      });
    });
    if (isDone) {
      this.stage = null;
      this.inSyncKey.value = this.comparedKey;
    } else if (!stage || hasReadIndex) {
      const { results } = await scope.send<WirePage<IndexRow>>("GET", "games/");
      this.queueDiffering(results, this.inbox.confirmedDigests());
      this.stage = { read: "latest games" };
    } else if (hasFetched && stage.read === "latest games") {
      this.stage = { read: "part of index", after: "", checksum };
    }
  }

  private async readIndex(
    scope: PlayerScope,
    { after, checksum }: Stage & { read: "part of index" },
  ) {
    const before = this.inbox.confirmedDigests();
    const query = `limit=${this.batchSizer.limit(MAX_INDEX_PAGE_SIZE)}${after && `&after=${after}`}`;
    const request = scope.send<WirePage<IndexRow>>("GET", `sync/index/?${query}`);
    const { results, next } = await this.batchSizer.measure(request, (page) => page.next !== null);
    // The last page has no `lastId`, since it covers every id from `after` on.
    const lastId = next && results.at(-1)?.id;
    this.queueDiffering(results, before);
    for (const { id } of results) before.delete(id);
    // The index is in order of id, so a game that belongs on this page and is absent has gone.
    const belongsOnPage = (id: string) => id > after && (!lastId || id < lastId);
    const gone = [...before.keys()].filter(belongsOnPage);
    await scope.transact((changes) => {
      for (const id of gone) this.inbox.markMissingOnServer(changes, id);
    });
    this.stage = lastId
      ? { read: "part of index", after: lastId, checksum }
      : { read: "whole index", checksum };
  }

  private queueDiffering(rows: readonly IndexRow[], confirmed: ReadonlyMap<string, string>): void {
    for (const { id, digest } of rows) if (confirmed.get(id) !== digest) this.inbox.toFetch.add(id);
  }

  /** The checksum is the sum of a CRC for each game. `>>> 0` takes the sum modulo 2^32. */
  private checksumMatches({ games, checksum }: Overview): boolean {
    const confirmed = this.inbox.confirmedDigests();
    let sum = 0;
    for (const [id, digest] of confirmed) sum = (sum + crc32(`${id}:${digest}`)) >>> 0;
    return confirmed.size === games && sum === Number.parseInt(checksum, 16);
  }
}
