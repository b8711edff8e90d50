import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { inSameBranchGroup } from "../branches";
import type { GameChange } from "../library";
import { Backoff } from "./backoff";
import { ChangeSet } from "./change-set";
import { hasAllPlayOf, startsWith } from "./logs";
import { mergeDraft } from "./merge";
import type { SyncNotices } from "./notices";
import type { Platform, StoreUpdate, StoreWrite } from "./platform";
import {
  EMPTY_METADATA,
  type GameCopy,
  type GameDraft,
  type GameRecord,
  isInOutbox,
  isUnsent,
  isWonGame,
} from "./record";
import { areSameResets } from "./resets";
import {
  mergeAfterStorageFailure,
  type StoreSnapshot,
  snapshotAfterUpdate,
} from "./storage-recovery";

/** Listeners hear of a stored game only if one of these fields has changed. */
const VISIBLE_FIELDS = ["digest", "deal", "kind", "startedAt", "playedAt", "elapsedMs"] as const;
const LONGEST_RETRY_MS = 60_000;

/**
 * One tab's in-memory copy of the store that all tabs share.
 *
 * A move shows at once as a draft, which is written to the journal and then merged into the store.
 * Every write is a transaction that first reads what other tabs have written, so a stale tab cannot
 * overwrite newer data. If the store fails, the same transactions run against memory alone, and
 * their results are merged into the store when it works again.
 *
 * record.ts defines records, drafts and erasures, and platform.ts the store and the journal.
 */
export class Replica {
  /** The store's games and metadata, as of this tab's last transaction. */
  readonly records = new Map<string, GameRecord>();
  meta = EMPTY_METADATA;
  /** What the page sees: the records, with this tab's drafts in place of those that have one. */
  readonly games = new Map<string, GameCopy>();
  /**
   * These two count the changes to `games`, and to `records` or `meta`. The numbers mean nothing: a
   * bare read of `.value` subscribes a component or a computed signal to those changes.
   */
  readonly gamesChanged = signal(0);
  readonly recordsChanged = signal(0);
  readonly listeners = new Set<(change: GameChange) => void>();
  /** Called after a write to the store, since there may then be something to send. */
  onStored: (by: "this tab" | "another tab") => void = () => {};

  /** This tab's name in the drafts that it writes. */
  private readonly writer: string;
  private readonly drafts = new Map<string, GameDraft>();
  /** Other tabs' drafts, found in the journal. Those tabs may have closed before storing them. */
  private recoveredDrafts: GameDraft[] = [];
  /** Drafts that stay in the journal while the store is failing, until the server has them. */
  private draftsKeptInJournal: GameDraft[] = [];
  /** The journal has refused a draft since the store last worked. */
  private hasJournalFailed = false;
  /** The ids of the records that have changed since listeners were last told. */
  private readonly unpublishedIds = new Set<string>();
  /**
   * The time of the last erasure that `games` reflects. During a transaction, `meta.erasedAt` may
   * already be later.
   */
  private shownErasedAt = 0;
  /** The latest `GameDraft.run` that this tab has used. */
  private lastRun = 0;
  private hasReadStore = false;
  /** What the store held when it failed, or null while it works. */
  private snapshotAtStorageFailure: StoreSnapshot | null = null;
  private readonly retries: Backoff;
  private queuedRefresh: Promise<void> | null = null;
  private transactionQueue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly platform: Platform,
    private readonly notices: SyncNotices,
  ) {
    this.writer = platform.uuid().slice(0, 8);
    this.retries = new Backoff(LONGEST_RETRY_MS, platform.random);
    platform.tabs.listen(async ({ erasedAt }) => {
      await this.transact((changes) => {
        // Without the store, the message is the only way to learn that another tab has erased it.
        if (!this.isStoreWorking && erasedAt > this.shownErasedAt) changes.erase(erasedAt);
      });
      this.onStored("another tab");
    });
  }

  get isStoreWorking(): boolean {
    return this.snapshotAtStorageFailure === null;
  }

  get isOutdated(): ReadonlySignal<boolean> {
    return this.platform.store.isOutdated;
  }

  get hasDrafts(): boolean {
    return this.drafts.size > 0;
  }

  /** Whether this tab has a game or a reset that is not in the store, the journal or the server. */
  hasWorkOnlyInMemory(): boolean {
    const snapshot = this.snapshotAtStorageFailure;
    if (this.hasJournalFailed && this.hasDrafts) return true;
    if (!snapshot) return false;
    const inJournal = this.hasJournalFailed ? [] : this.draftsKeptInJournal;
    const isSaved = (record: GameRecord) =>
      this.drafts.has(record.id) ||
      snapshot.records.get(record.id)?.digest === record.digest ||
      inJournal.some(
        ({ game }) => game.digest === record.digest && inSameBranchGroup(game, record),
      );
    const { resets, statsSinceSent } = this.meta;
    const hasUnsavedReset = !statsSinceSent && !areSameResets(resets, snapshot.meta.resets);
    return hasUnsavedReset || ![...this.records.values()].filter(isInOutbox).every(isSaved);
  }

  /** Shows a changed game at once. It is in the journal before this returns. */
  save(game: GameCopy, cause: "local" | "finish"): void {
    const { writer } = this;
    // If the game's last draft is not stored yet, the new draft continues its run.
    const { run, base, erasedAt } = this.drafts.get(game.id) ?? {
      run: ++this.lastRun,
      base: this.games.get(game.id)?.log.length ?? 0,
      erasedAt: this.shownErasedAt,
    };
    const draft = { writer, run, base, erasedAt, game, autoFinished: cause === "finish" };
    // While the store is failing, none of the earlier entries can be assumed to have reached it.
    const forJournal = this.isStoreWorking ? draft : { ...draft, base: 0 };
    this.keepBranchInJournal(game);
    this.writeToJournal(forJournal);
    this.drafts.set(game.id, draft);
    this.games.set(game.id, game);
    void this.refresh().then(() => this.onStored("this tab"));
    this.notifyListeners([{ id: game.id, cause }]);
  }

  /** Catches up with the store, and stores the drafts that other tabs have left in the journal. */
  recoverJournal(): Promise<void> {
    const isAnotherTabs = ({ writer }: GameDraft) => writer !== this.writer;
    if (this.isStoreWorking) {
      this.recoveredDrafts = this.platform.journal.read().filter(isAnotherTabs);
    }
    return this.transact(() => {});
  }

  /** Stores the drafts and catches up. Calls made before that has begun share one transaction. */
  refresh(): Promise<void> {
    this.queuedRefresh ??= this.transact(() => {
      this.queuedRefresh = null;
    });
    return this.queuedRefresh;
  }

  /** Stores the drafts, and whatever `change` does after them. `change` may run more than once. */
  transact<T>(change: (changes: ChangeSet) => T): Promise<T> {
    return this.enqueue(() => this.commit(change));
  }

  /**
   * Erases the player, and every game but those that `spare` returns. `erasedAt` is the last
   * erasure that the caller knew of. If there has been another since, this returns false instead.
   */
  async erase(erasedAt: number, spare?: (changes: ChangeSet) => GameRecord[]): Promise<boolean> {
    const { platform } = this;
    const isDone = await this.transact((changes) => {
      if (changes.meta.erasedAt !== erasedAt) return false;
      changes.erase(platform.now(), spare?.(changes));
      return true;
    });
    if (!isDone) return false;
    platform.clearPlayerData();
    for (const draft of platform.journal.read()) {
      if (this.isOfErasedGame(draft)) platform.journal.remove(draft);
    }
    // If the store is failing, only memory has been erased so far. The store is tried as well,
    // because one that is merely full still holds the games and may let them be removed.
    const write = { meta: this.meta, records: [], erase: true };
    if (!this.isStoreWorking) await platform.store.transact(this.meta, () => write).catch(() => {});
    return true;
  }

  private writeToJournal(draft: GameDraft): void {
    if (!this.platform.journal.write(draft)) this.hasJournalFailed = true;
  }

  /**
   * A draft of `game` is about to replace this tab's last one in the journal. While the store is
   * failing, a merge may have moved that draft's moves to a branch that exists only in memory. The
   * draft is then journalled again under another writer's name, where nothing will replace it.
   */
  private keepBranchInJournal(game: GameCopy): void {
    const isReplaced = (draft: GameDraft) =>
      draft.writer === this.writer && draft.game.id === game.id;
    const last = this.draftsKeptInJournal.filter(isReplaced).at(-1);
    this.draftsKeptInJournal = this.draftsKeptInJournal.filter((draft) => !isReplaced(draft));
    if (!last || hasAllPlayOf(game.log, last.game.log)) return;
    const branch = { ...last, writer: `${last.writer}-${last.run}`, base: 0 };
    this.writeToJournal(branch);
    this.draftsKeptInJournal.push(branch);
  }

  private enqueue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.transactionQueue.then(work);
    this.transactionQueue = done.catch(() => {});
    return done;
  }

  private async commit<T>(change: (changes: ChangeSet) => T): Promise<T> {
    let outcome!: { drafts: GameDraft[]; result: T; write: StoreWrite | null };
    const prepareWrite = () => {
      const changes = new ChangeSet(this.meta, this.records);
      const drafts = [...this.recoveredDrafts, ...this.drafts.values()];
      for (const draft of drafts.filter((each) => !this.isOfErasedGame(each))) {
        mergeDraft(changes, draft);
      }
      outcome = { drafts, result: change(changes), write: changes.toWrite(this.platform.uuid) };
      return outcome.write;
    };
    const { version, generation } = this.meta;
    if (this.isStoreWorking) await this.commitToStore(prepareWrite);
    // The store may have failed just now. The change is then worked out again, for memory alone.
    if (!this.isStoreWorking) prepareWrite();

    const { drafts, result, write } = outcome;
    if (write) this.applyOwnWrite(write);
    this.releaseDrafts(drafts);
    const isStoreUnchanged = version === this.meta.version && generation === this.meta.generation;
    if (this.unpublishedIds.size > 0 || !isStoreUnchanged) this.publishChanges();
    return result;
  }

  private async commitToStore(prepareWrite: () => StoreWrite | null): Promise<void> {
    try {
      await this.platform.store.transact(this.hasReadStore ? this.meta : null, (update) => {
        this.applyUpdate(update);
        this.hasReadStore = true;
        return prepareWrite();
      });
    } catch {
      this.snapshotAtStorageFailure = { meta: this.meta, records: new Map(this.records) };
      // A tab that never read the store holds only new games, which no earlier erasure should void.
      // The time is just before now, so that an erasure in this very millisecond still counts.
      if (!this.hasReadStore) this.shownErasedAt = this.platform.now() - 1;
      this.retryStoreLater(this.snapshotAtStorageFailure);
    }
  }

  private retryStoreLater(snapshot: StoreSnapshot): void {
    this.platform.after(this.retries.next(), async () => {
      try {
        // The store is first tried outside the queue, where it holds up no move if it hangs.
        await this.platform.store.transact(snapshot.meta, (update) => {
          this.reportUnreadable(update);
          return null;
        });
        await this.enqueue(() => this.mergeBackIntoStore(snapshot));
      } catch {
        // An outdated page can never use the store again. The journal has its moves, and it reloads.
        if (this.isOutdated.peek() && !this.hasJournalFailed) return;
        // The player is warned only when the first retry fails too, since many failures are brief.
        if (this.retries.failures === 1) this.notices.add("storage");
        this.retryStoreLater(snapshot);
        return;
      }
      this.retries.reset();
      this.notices.dismiss("storage");
      await this.recoverJournal();
      this.onStored("this tab");
    });
  }

  private async mergeBackIntoStore(snapshot: StoreSnapshot): Promise<void> {
    let outcome!: { stored: StoreSnapshot; write: StoreWrite | null };
    await this.platform.store.transact(this.hasReadStore ? snapshot.meta : null, (update) => {
      const stored = snapshotAfterUpdate(snapshot, update);
      const wasErasedMeanwhile = stored.meta.erasedAt > this.shownErasedAt;
      const write = wasErasedMeanwhile
        ? null
        : mergeAfterStorageFailure(snapshot, this, stored).toWrite(this.platform.uuid);
      outcome = { stored, write };
      return write;
    });
    const { stored, write } = outcome;
    this.snapshotAtStorageFailure = null;
    this.hasReadStore = true;
    const records = [...stored.records.values()];
    this.applyUpdate({ meta: stored.meta, records, isComplete: true, foundUnreadable: false });
    if (write) this.applyOwnWrite(write);
    this.publishChanges();
  }

  private reportUnreadable(update: StoreUpdate): void {
    if (update.foundUnreadable) this.notices.add("unreadable");
  }

  private applyOwnWrite(write: StoreWrite): void {
    this.applyUpdate({ ...write, isComplete: write.erase, foundUnreadable: false });
    this.platform.tabs.post({ erasedAt: write.meta.erasedAt });
  }

  /** Whether the store was erased after the draft was begun, and its game was not spared. */
  private isOfErasedGame(draft: GameDraft): boolean {
    return draft.erasedAt < this.meta.erasedAt && !this.records.has(draft.game.id);
  }

  /** Brings `records` and `meta` up to date. The page sees nothing until `publishChanges`. */
  private applyUpdate(update: StoreUpdate): void {
    if (update.isComplete) {
      for (const id of this.records.keys()) this.unpublishedIds.add(id);
      this.records.clear();
    }
    for (const record of update.records) {
      this.records.set(record.id, record);
      this.unpublishedIds.add(record.id);
    }
    this.meta = update.meta;
    this.reportUnreadable(update);
  }

  /** Forgets drafts that have been merged. Each leaves the journal once it is safe elsewhere. */
  private releaseDrafts(drafts: GameDraft[]): void {
    this.recoveredDrafts = this.recoveredDrafts.filter((draft) => !drafts.includes(draft));
    for (const draft of drafts) {
      const { id } = draft.game;
      if (this.drafts.get(id) === draft) this.drafts.delete(id);
      this.unpublishedIds.add(id);
    }
    if (this.isStoreWorking && !this.hasDrafts) this.hasJournalFailed = false;
    this.draftsKeptInJournal = [...this.draftsKeptInJournal, ...drafts].filter((draft) => {
      // Merging may have put the draft's moves in a branch with another id.
      const isUnsentBranch = (record: GameRecord) =>
        inSameBranchGroup(draft.game, record) && isUnsent(record);
      const isSafe = this.isStoreWorking || ![...this.records.values()].some(isUnsentBranch);
      if (isSafe) this.platform.journal.remove(draft);
      return !isSafe;
    });
  }

  /** Copies the changed records to `games`, and tells the page. */
  private publishChanges(): void {
    const changes: GameChange[] = [];
    for (const id of this.unpublishedIds) {
      const shown = this.games.get(id);
      const record = this.records.get(id);
      const looksTheSame = VISIBLE_FIELDS.every((field) => shown?.[field] === record?.[field]);
      if (this.drafts.has(id) || looksTheSame) continue;
      if (record) this.games.set(id, record);
      else this.games.delete(id);
      const isFinish = shown && record && isAutoFinishOf(shown, record);
      changes.push({ id, cause: isFinish ? "finish" : "remote" });
    }
    this.unpublishedIds.clear();
    this.shownErasedAt = Math.max(this.shownErasedAt, this.meta.erasedAt);
    batch(() => {
      this.recordsChanged.value++;
      this.notifyListeners(changes);
    });
  }

  private notifyListeners(changes: readonly GameChange[]): void {
    if (changes.length > 0) this.gamesChanged.value++;
    for (const change of changes) {
      for (const listener of this.listeners) listener(change);
    }
  }
}

/** Whether `record` is the game that is shown, played on to a win by Finish game. */
const isAutoFinishOf = (shown: GameCopy, record: GameRecord): boolean =>
  record.autoFinished &&
  isWonGame(record) &&
  !isWonGame(shown) &&
  startsWith(record.log, shown.log);
