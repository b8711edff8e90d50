import type { StoreWrite } from "./platform";
import { EMPTY_METADATA, type GameRecord, type Metadata } from "./record";
import { areSameResets, mergeResets, type StatsReset } from "./resets";

/** A record as text, for comparing. Its `version` says only when it was written. */
const contentsOf = (record?: GameRecord) => JSON.stringify({ ...record, version: 0 });

/** Collects the changes of one transaction. Reading from it gives the store with those applied. */
export class ChangeSet {
  private readonly changed = new Map<string, GameRecord>();
  private erased = false;
  meta: Metadata;

  constructor(
    private readonly storedMeta: Metadata,
    private readonly stored: ReadonlyMap<string, GameRecord>,
  ) {
    this.meta = storedMeta;
  }

  get records(): GameRecord[] {
    return [...new Map([...(this.erased ? [] : this.stored), ...this.changed]).values()];
  }

  get(id: string): GameRecord | undefined {
    return this.changed.get(id) ?? (this.erased ? undefined : this.stored.get(id));
  }

  /** Returns whether the record differs from the one that was there. */
  put(record: GameRecord): boolean {
    const before = this.get(record.id);
    // The digests are compared first only because that is much quicker.
    const differs = before?.digest !== record.digest || contentsOf(before) !== contentsOf(record);
    if (differs) this.changed.set(record.id, record);
    return differs;
  }

  /** Changes a game if it is there. */
  update(id: string, change: (record: GameRecord) => GameRecord): void {
    const record = this.get(id);
    if (record) this.put(change(record));
  }

  updateMeta(fields: Partial<Metadata>): void {
    this.meta = { ...this.meta, ...fields };
  }

  addResets(more: readonly StatsReset[]): void {
    const resets = mergeResets(...this.meta.resets, ...more);
    if (areSameResets(resets, this.meta.resets)) return;
    this.updateMeta({ resets, statsSinceSent: false });
  }

  /**
   * Erases every game but these. `erasedAt` always rises, whatever the clock says, and `toWrite`
   * replaces the empty `generation` with a new one, so that every tab reads the whole store again.
   */
  keepOnly(records: readonly GameRecord[], now = 0): void {
    this.updateMeta({ generation: "", erasedAt: Math.max(now, this.meta.erasedAt + 1) });
    this.changed.clear();
    this.erased = true;
    for (const record of records) this.put(record);
  }

  /** Erases the player and the resets, and every game but the `spared` ones. */
  erase(now: number, spared: readonly GameRecord[] = []): void {
    this.meta = { ...EMPTY_METADATA, erasedAt: this.meta.erasedAt, needsFreshPlayer: true };
    this.keepOnly(spared, now);
  }

  /** What to write to the store, or null if nothing has changed. */
  toWrite(newGeneration: () => string): StoreWrite | null {
    const isSameMeta = JSON.stringify(this.meta) === JSON.stringify(this.storedMeta);
    if (isSameMeta && this.changed.size === 0) return null;
    const version = this.storedMeta.version + 1;
    return {
      meta: { ...this.meta, version, generation: this.meta.generation || newGeneration() },
      records: [...this.changed.values()].map((record) => ({ ...record, version })),
      erase: this.erased,
    };
  }
}
