import { signal } from "@preact/signals";
import { crc32 } from "../../engine";
import type { Replica } from "../core/replica";
import { areSameResets } from "../core/resets";
import type { WirePage } from "../core/wire";
import { BatchSizer } from "./batch-sizer";
import type { Inbox } from "./inbox";
import type { PlayerScope } from "./session";

const INDEX_PAGE = 2000;

interface Overview {
  readonly games: number;
  readonly checksum: string;
  readonly resets?: readonly { readonly since: string; readonly undone: boolean }[];
}

interface Row {
  readonly id: string;
  readonly digest: string;
}

/** How far the search for a difference has come. It goes on from there after a failed request. */
type Stage =
  | { readonly read: "latest" }
  | { readonly read: "some"; readonly after: string; readonly checksum: string }
  | { readonly read: "all"; readonly checksum: string };

/**
 * Finds the games that differ from the server's, a request at a time. The games last played
 * usually explain a difference, so the whole index is read only if they do not.
 */
export class Comparison {
  /** The store and the player whose games were found to be in step, until they are found not to be. */
  private readonly agreed = signal<string | null>(null);
  private readonly portion: BatchSizer;
  private subject: string | null = null;
  private stage: Stage | null = null;
  private isInDoubt = true;

  constructor(
    private readonly replica: Replica,
    private readonly inbox: Inbox,
    now: () => number,
  ) {
    this.portion = new BatchSizer(now);
  }

  get isDue(): boolean {
    return this.isInDoubt || this.stage !== null || this.subject !== this.current;
  }

  get isInSync(): boolean {
    return this.agreed.value === this.current;
  }

  private get current(): string {
    const { generation, player } = this.replica.meta;
    return `${generation} ${player}`;
  }

  doubt(): void {
    this.isInDoubt = true;
  }

  async step(link: PlayerScope): Promise<void> {
    if (this.subject !== this.current) {
      [this.subject, this.stage, this.isInDoubt] = [this.current, null, true];
    }
    const { stage } = this;
    const hasFetched = this.inbox.wanted.size === 0;
    if (this.isInDoubt) await this.readOverview(link, hasFetched);
    else if (hasFetched && stage?.read === "some") await this.readIndex(link, stage);
    else if (hasFetched && stage) await this.readOverview(link, hasFetched);
  }

  private async readOverview(link: PlayerScope, hasFetched: boolean): Promise<void> {
    this.isInDoubt = false;
    const overview = await link.send<Overview>("GET", "sync/");
    const { stage } = this;
    const { checksum } = overview;
    const hasReadAll = hasFetched && stage?.read === "all";
    // A difference that the whole index did not explain is left until the next doubt.
    const isDone = this.matches(overview) || (hasReadAll && stage.checksum === checksum);
    if (!isDone) this.agreed.value = null;
    const resets = (overview.resets ?? []).map(({ since, undone }) => ({
      since: Date.parse(since),
      undone,
    }));
    await link.store((changes) => {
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
      this.agreed.value = this.subject;
    } else if (!stage || hasReadAll) {
      const { results } = await link.send<WirePage<Row>>("GET", "games/");
      this.want(results, this.inbox.confirmed());
      this.stage = { read: "latest" };
    } else if (hasFetched && stage.read === "latest") {
      this.stage = { read: "some", after: "", checksum };
    }
  }

  private async readIndex(link: PlayerScope, { after, checksum }: Stage & { read: "some" }) {
    const before = this.inbox.confirmed();
    const query = `limit=${this.portion.of(INDEX_PAGE)}${after && `&after=${after}`}`;
    const request = link.send<WirePage<Row>>("GET", `sync/index/?${query}`);
    const { results, next } = await this.portion.time(request, (page) => page.next !== null);
    const last = next && results.at(-1)?.id;
    this.want(results, before);
    for (const { id } of results) before.delete(id);
    const gone = [...before.keys()].filter((id) => id > after && (!last || id < last));
    await link.store((changes) => {
      for (const id of gone) this.inbox.forget(changes, id);
    });
    this.stage = last ? { read: "some", after: last, checksum } : { read: "all", checksum };
  }

  private want(rows: readonly Row[], confirmed: ReadonlyMap<string, string>): void {
    for (const { id, digest } of rows) if (confirmed.get(id) !== digest) this.inbox.wanted.add(id);
  }

  private matches({ games, checksum }: Overview): boolean {
    const confirmed = this.inbox.confirmed();
    let sum = 0;
    for (const [id, digest] of confirmed) sum = (sum + crc32(`${id}:${digest}`)) >>> 0;
    return confirmed.size === games && sum === Number.parseInt(checksum, 16);
  }
}
