import { batch, signal } from "@preact/signals";
import { inSameBranchGroup } from "../branches";
import type { GameChange } from "../library";
import { Backoff } from "./backoff";
import { ChangeSet } from "./change-set";
import { startsWith } from "./logs";
import { mergeDraft, takeRivals } from "./merge";
import type { SyncNotices } from "./notices";
import type { Platform, StoreUpdate, StoreWrite } from "./platform";
import {
  EMPTY_METADATA,
  type GameCopy,
  type GameDraft,
  type GameRecord,
  isUnsent,
  isWonGame,
} from "./record";
import { mergeAfterStorageFailure, type StoreSnapshot, withNews } from "./storage-recovery";

const VISIBLE = ["digest", "deal", "kind", "startedAt", "playedAt", "elapsedMs"] as const;
const LONGEST_RETRY_MS = 60_000;

/**
 * One tab's copy of the store. A change shows at once as a draft, and every write is a transaction
 * that first catches up with the other tabs, so a stale tab has nothing to overwrite with.
 */
export class Replica {
  /** The store, as of this tab's last transaction. */
  readonly records = new Map<string, GameRecord>();
  meta = EMPTY_METADATA;
  /** What the page sees: the records, with this tab's drafts in place of theirs. */
  readonly games = new Map<string, GameCopy>();
  readonly gamesChanged = signal(0);
  readonly recordsChanged = signal(0);
  readonly listeners = new Set<(change: GameChange) => void>();
  onStored: (by: "this tab" | "another tab") => void = () => {};

  private readonly writer: string;
  private readonly drafts = new Map<string, GameDraft>();
  /** Drafts found in the journal, whose tabs may have closed before storing them. */
  private orphans: GameDraft[] = [];
  /** Drafts that stay in the journal until they are safe somewhere else. */
  private journalled: GameDraft[] = [];
  private readonly touched = new Set<string>();
  /** The last erasure that `games` reflects. `meta` runs ahead of it during a transaction. */
  private shownErasedAt = 0;
  private runs = 0;
  private loaded = false;
  /** What the store held when it failed. Until it is back, the tab carries on in memory. */
  private parted: StoreSnapshot | null = null;
  private readonly retries: Backoff;
  private nextRefresh: Promise<void> | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly platform: Platform,
    private readonly notices: SyncNotices,
  ) {
    this.writer = platform.uuid().slice(0, 8);
    this.retries = new Backoff(LONGEST_RETRY_MS, platform.random);
    platform.tabs.listen(async ({ erasedAt }) => {
      await this.transact((changes) => {
        if (!this.isStoreWorking && erasedAt > this.shownErasedAt) changes.erase(erasedAt);
      });
      this.onStored("another tab");
    });
  }

  get isStoreWorking(): boolean {
    return this.parted === null;
  }

  get hasDrafts(): boolean {
    return this.drafts.size > 0;
  }

  save(game: GameCopy, cause: "local" | "finish"): void {
    const { writer } = this;
    const { run, base, erasedAt } = this.drafts.get(game.id) ?? {
      run: ++this.runs,
      base: this.games.get(game.id)?.log.length ?? 0,
      erasedAt: this.shownErasedAt,
    };
    const draft = { writer, run, base, erasedAt, game, autoFinished: cause === "finish" };
    this.platform.journal.write(this.isStoreWorking ? draft : { ...draft, base: 0 });
    this.drafts.set(game.id, draft);
    this.games.set(game.id, game);
    void this.refresh().then(() => this.onStored("this tab"));
    this.announce([{ id: game.id, cause }]);
  }

  /** Catches up with the store, and takes in what closed tabs and the first release have left. */
  recoverJournal(): Promise<void> {
    const isOrphan = ({ writer }: GameDraft) => writer !== this.writer;
    if (this.isStoreWorking) this.orphans = this.platform.journal.read().filter(isOrphan);
    return this.transact((changes) => {
      changes.addResets([]);
      for (const { id, rivals } of this.records.values())
        if (rivals.length) takeRivals(changes, id);
    });
  }

  /** Stores the drafts and catches up. Calls made before that has begun share one transaction. */
  refresh(): Promise<void> {
    this.nextRefresh ??= this.transact(() => {
      this.nextRefresh = null;
    });
    return this.nextRefresh;
  }

  /** Stores the drafts, and whatever `change` does after them. `change` may run more than once. */
  transact<T>(change: (changes: ChangeSet) => T): Promise<T> {
    return this.inTurn(() => this.commit(change));
  }

  /** Forgets all games but those spared. False if another erasure has come since `erasedAt`. */
  async erase(erasedAt: number, spare?: (changes: ChangeSet) => GameRecord[]): Promise<boolean> {
    const { platform } = this;
    const isDone = await this.transact((changes) => {
      if (changes.meta.erasedAt !== erasedAt) return false;
      changes.erase(platform.now(), spare?.(changes));
      return true;
    });
    if (!isDone) return false;
    for (const draft of platform.journal.read()) {
      if (this.isVoid(draft)) platform.journal.remove(draft);
    }
    // A store too full to write to may still hold games, and may still let them be removed.
    const write = { meta: this.meta, records: [], erase: true };
    if (!this.isStoreWorking) await platform.store.transact(this.meta, () => write).catch(() => {});
    return true;
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  private async commit<T>(change: (changes: ChangeSet) => T): Promise<T> {
    let outcome!: { drafts: GameDraft[]; result: T; write: StoreWrite | null };
    const decide = () => {
      const changes = new ChangeSet(this.meta, this.records);
      const drafts = [...this.orphans, ...this.drafts.values()];
      for (const draft of drafts.filter((each) => !this.isVoid(each))) {
        mergeDraft(changes, draft);
      }
      outcome = { drafts, result: change(changes), write: changes.toWrite(this.platform.uuid) };
      return outcome.write;
    };
    const { version, generation } = this.meta;
    if (this.isStoreWorking) await this.commitToStore(decide);
    if (!this.isStoreWorking) decide();

    const { drafts, result, write } = outcome;
    if (write) this.absorbOwn(write);
    this.retire(drafts);
    const isSameStore = version === this.meta.version && generation === this.meta.generation;
    if (this.touched.size > 0 || !isSameStore) this.publish();
    return result;
  }

  private async commitToStore(decide: () => StoreWrite | null): Promise<void> {
    try {
      await this.platform.store.transact(this.loaded ? this.meta : null, (news) => {
        this.absorb(news);
        this.loaded = true;
        return decide();
      });
    } catch {
      this.parted = { meta: this.meta, records: new Map(this.records) };
      // A tab that never read the store holds nothing from before any erasure that it missed.
      if (!this.loaded) this.shownErasedAt = this.platform.now() - 1;
      this.retrySoon(this.parted);
    }
  }

  private retrySoon(parted: StoreSnapshot): void {
    this.platform.after(this.retries.next(), async () => {
      try {
        // Out of turn, since a store that never answers would hold up every move behind it.
        await this.platform.store.transact(parted.meta, (news) => this.heed(news));
        await this.inTurn(() => this.reconnect(parted));
      } catch {
        // A failure that has passed by the first retry is not worth a warning.
        if (this.retries.failures === 1) this.notices.add("storage");
        this.retrySoon(parted);
        return;
      }
      this.retries.reset();
      this.notices.dismiss("storage");
      await this.recoverJournal();
      this.onStored("this tab");
    });
  }

  private async reconnect(parted: StoreSnapshot): Promise<void> {
    let outcome!: { stored: StoreSnapshot; write: StoreWrite | null };
    await this.platform.store.transact(this.loaded ? parted.meta : null, (news) => {
      const stored = withNews(parted, news);
      const isVoid = stored.meta.erasedAt > this.shownErasedAt;
      const write = isVoid
        ? null
        : mergeAfterStorageFailure(parted, this, stored).toWrite(this.platform.uuid);
      outcome = { stored, write };
      return write;
    });
    const { stored, write } = outcome;
    this.parted = null;
    this.loaded = true;
    this.absorb({
      ...stored,
      records: [...stored.records.values()],
      isComplete: true,
      foundUnreadable: false,
    });
    if (write) this.absorbOwn(write);
    this.publish();
  }

  private heed(news: StoreUpdate): null {
    if (news.foundUnreadable) this.notices.add("unreadable");
    return null;
  }

  private absorbOwn(write: StoreWrite): void {
    this.absorb({ ...write, isComplete: write.erase, foundUnreadable: false });
    this.platform.tabs.post({ erasedAt: write.meta.erasedAt });
  }

  private isVoid(draft: GameDraft): boolean {
    return draft.erasedAt < this.meta.erasedAt && !this.records.has(draft.game.id);
  }

  private absorb(news: StoreUpdate): void {
    if (news.isComplete) {
      for (const id of this.records.keys()) this.touched.add(id);
      this.records.clear();
    }
    for (const record of news.records) {
      this.records.set(record.id, record);
      this.touched.add(record.id);
    }
    this.meta = news.meta;
    this.heed(news);
  }

  private retire(drafts: GameDraft[]): void {
    this.orphans = this.orphans.filter((draft) => !drafts.includes(draft));
    for (const draft of drafts) {
      const { id } = draft.game;
      if (this.drafts.get(id) === draft) this.drafts.delete(id);
      this.touched.add(id);
    }
    this.journalled = [...this.journalled, ...drafts].filter((draft) => {
      const isAtRisk = (record: GameRecord) =>
        inSameBranchGroup(draft.game, record) && isUnsent(record);
      const isSafe = this.isStoreWorking || ![...this.records.values()].some(isAtRisk);
      if (isSafe) this.platform.journal.remove(draft);
      return !isSafe;
    });
  }

  private publish(): void {
    const changes: GameChange[] = [];
    for (const id of this.touched) {
      const [shown, record] = [this.games.get(id), this.records.get(id)];
      if (this.drafts.has(id) || VISIBLE.every((key) => shown?.[key] === record?.[key])) continue;
      if (record) this.games.set(id, record);
      else this.games.delete(id);
      changes.push({ id, cause: shown && record && isFinish(shown, record) ? "finish" : "remote" });
    }
    this.touched.clear();
    this.shownErasedAt = Math.max(this.shownErasedAt, this.meta.erasedAt);
    batch(() => {
      this.recordsChanged.value++;
      this.announce(changes);
    });
  }

  private announce(changes: readonly GameChange[]): void {
    if (changes.length > 0) this.gamesChanged.value++;
    for (const change of changes) {
      for (const listener of this.listeners) listener(change);
    }
  }
}

const isFinish = (shown: GameCopy, record: GameRecord): boolean =>
  record.autoFinished &&
  isWonGame(record) &&
  !isWonGame(shown) &&
  startsWith(record.log, shown.log);
