import { ChangeSet } from "./change-set";
import { mergeInMemoryRecord } from "./merge";
import type { StoreUpdate } from "./platform";
import type { GameRecord, Metadata } from "./record";

export interface StoreSnapshot {
  readonly meta: Metadata;
  readonly records: ReadonlyMap<string, GameRecord>;
}

/** What the store holds, given what it held and what is new since. */
export function withNews(
  held: StoreSnapshot,
  { meta, records, isComplete: whole }: StoreUpdate,
): StoreSnapshot {
  const news = records.map((record) => [record.id, record] as const);
  return { meta, records: new Map([...(whole ? [] : held.records), ...news]) };
}

/**
 * The changes that bring a tab's work in memory to the store. `parted` is what the store held when
 * it failed. Whatever no other tab has written since is replaced, and the rest is merged.
 */
export function mergeAfterStorageFailure(
  parted: StoreSnapshot,
  mine: StoreSnapshot,
  stored: StoreSnapshot,
): ChangeSet {
  const changes = new ChangeSet(stored.meta, stored.records);
  const { generation, version, erasedAt } = stored.meta;
  const isUntouched = generation === parted.meta.generation && version === parted.meta.version;
  if (mine.meta.erasedAt > erasedAt) {
    changes.erase(mine.meta.erasedAt);
    changes.updateMeta({ ...mine.meta, generation: "" });
  } else if (isUntouched || (mine.meta.player && !stored.meta.player)) {
    changes.updateMeta({ ...mine.meta, generation, version, erasedAt });
    changes.addResets(stored.meta.resets);
  } else {
    changes.addResets(mine.meta.resets);
  }
  for (const record of mine.records.values()) {
    const [before, now] = [parted.records.get(record.id), changes.get(record.id)];
    if (!now || now === before) changes.put(record);
    else if (record !== before) mergeInMemoryRecord(changes, now, record);
  }
  return changes;
}
