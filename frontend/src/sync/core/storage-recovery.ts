/** Writing a tab's in-memory work back to the store, once a failed store works again. */
import { ChangeSet } from "./change-set";
import { mergeInMemoryRecord } from "./merge";
import type { StoreUpdate } from "./platform";
import type { GameRecord, Metadata } from "./record";

/** All the games and the metadata at one moment, whether in the store or in a tab's memory. */
export interface StoreSnapshot {
  readonly meta: Metadata;
  readonly records: ReadonlyMap<string, GameRecord>;
}

/**
 * What the store holds now, given an earlier snapshot and what has been written since. A record
 * that is not in the update stays the very same object, which `mergeAfterStorageFailure` relies on.
 */
export function snapshotAfterUpdate(snapshot: StoreSnapshot, update: StoreUpdate): StoreSnapshot {
  const records = new Map(update.isComplete ? [] : snapshot.records);
  for (const record of update.records) records.set(record.id, record);
  return { meta: update.meta, records };
}

/**
 * A three-way merge of what the store held `atFailure`, what this tab has `inMemory`, and what is
 * `stored` now. Whatever no other tab has written meanwhile is replaced, and the rest is merged.
 */
export function mergeAfterStorageFailure(
  atFailure: StoreSnapshot,
  inMemory: StoreSnapshot,
  stored: StoreSnapshot,
): ChangeSet {
  const changes = new ChangeSet(stored.meta, stored.records);
  const { generation, version, erasedAt } = stored.meta;
  const wasErasedInMemory = inMemory.meta.erasedAt > erasedAt;
  const isStoreUnchanged =
    generation === atFailure.meta.generation && version === atFailure.meta.version;
  const onlyMemoryHasPlayer = inMemory.meta.player !== null && stored.meta.player === null;
  if (wasErasedInMemory) {
    // This tab erased the player while the store was failing, so the store is erased now.
    changes.erase(inMemory.meta.erasedAt);
    // An empty generation is replaced by a new one when the changes are written.
    changes.updateMeta({ ...inMemory.meta, generation: "" });
  } else if (isStoreUnchanged || onlyMemoryHasPlayer) {
    // No other tab has written, or only this tab knows who the player is, so this tab's metadata
    // wins. The three fields that describe the store itself are kept, and so are its resets.
    changes.updateMeta({ ...inMemory.meta, generation, version, erasedAt });
    changes.addResets(stored.meta.resets);
  } else {
    // Another tab has written meanwhile, so the stored metadata wins and only gains this tab's
    // resets.
    changes.addResets(inMemory.meta.resets);
  }
  // Records are never changed in place, so one that is still the `original` object is unchanged.
  for (const record of inMemory.records.values()) {
    const original = atFailure.records.get(record.id);
    const current = changes.get(record.id);
    const wasWrittenByAnotherTab = current !== undefined && current !== original;
    const wasChangedInMemory = record !== original;
    if (!wasWrittenByAnotherTab) changes.put(record);
    else if (wasChangedInMemory) mergeInMemoryRecord(changes, current, record);
  }
  return changes;
}
