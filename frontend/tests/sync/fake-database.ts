/** Gives each test of the importing file an empty, fake IndexedDB. */
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { beforeEach, vi } from "vitest";

beforeEach(() => {
  vi.stubGlobal("indexedDB", new IDBFactory());
});

/** What a tab that knows the metadata `known` is given by the store. */
export async function readUpdate(store, known = null) {
  let seen = null;
  await store.transact(known, (update) => {
    seen = update;
    return null;
  });
  return seen;
}
