import { deleteDB, openDB } from "idb";
import { expect, test, vi } from "vitest";
import { Database } from "../../src/sync/browser/database";
import {
  DATABASE_VERSION,
  decodeDraft,
  encodeMeta,
  encodeRecord,
} from "../../src/sync/browser/format";
import { EMPTY_METADATA, newRecord, withLog } from "../../src/sync/core/record";
import { readUpdate } from "./fake-database";
import { FIRST, OTHER, SPEC } from "./world";

const storedGame = (id, log) => {
  const fields = { ...SPEC, id, continues: null, startedAt: 1, playedAt: 2, elapsedMs: 3 };
  return encodeRecord({ ...newRecord(withLog(fields, log)), version: 1 });
};
const GAMES = [storedGame("a", [FIRST]), storedGame("b", [OTHER, "undo"])];
const META = encodeMeta({ ...EMPTY_METADATA, generation: "first", version: 1 });

/** A store that holds these values, and a second connection that reads them without its checks. */
async function storeWith(games, meta = META, page = new EventTarget()) {
  const store = new Database(page);
  await readUpdate(store);
  const raw = await openDB("northlight");
  for (const game of games) await raw.put("games", game);
  await raw.put("meta", meta, "meta");
  return { store, raw };
}

test("what is read is written back the same", async () => {
  const { store, raw } = await storeWith(GAMES);
  const { meta, records, foundUnreadable } = await readUpdate(store);
  expect(records.map(({ log }) => log)).toEqual([[FIRST], [OTHER, "undo"]]);
  expect(foundUnreadable).toBe(false);
  await store.transact(null, () => ({ meta, records, erase: true }));
  expect([await raw.getAll("games"), await raw.getAll("meta")]).toEqual([GAMES, [META]]);
});

test("a tab reads only what is newer than it knows, unless the store was emptied", async () => {
  const { store } = await storeWith(GAMES);
  const { meta, records } = await readUpdate(store);
  const version = meta.version + 1;
  const write = { meta: { ...meta, version }, records: [{ ...records[0], version }], erase: false };
  await store.transact(meta, () => write);
  expect(await readUpdate(store, meta)).toMatchObject({
    isComplete: false,
    records: [{ id: "a" }],
  });
  await store.transact(meta, () => ({ meta: EMPTY_METADATA, records: [], erase: true }));
  expect(await readUpdate(store, meta)).toMatchObject({ isComplete: true, records: [] });
});

test.each([
  ["a log that does not match its checksum", { log: "t1-f" }],
  ["another format", { format: DATABASE_VERSION + 1 }],
  ["an unknown variant", { variant: "spider" }],
  ["no summary", { summary: null }],
])("a game with %s is set aside whole, and the others open", async (_, damage) => {
  const damaged = { ...GAMES[1], ...damage };
  const { store, raw } = await storeWith([GAMES[0], damaged]);
  expect(await readUpdate(store)).toMatchObject({ foundUnreadable: true, records: [{ id: "a" }] });
  expect(await raw.getAll("unreadable")).toEqual([damaged]);
  expect((await readUpdate(store)).foundUnreadable).toBe(false);
});

test("unreadable metadata costs no game", async () => {
  const { store, raw } = await storeWith(GAMES, "scribble");
  expect((await readUpdate(store)).records).toHaveLength(2);
  expect(await raw.getAll("unreadable")).toEqual(["scribble"]);
});

test("a write that fails part-way leaves nothing of itself", async () => {
  const { store, raw } = await storeWith(GAMES);
  const { meta, records } = await readUpdate(store);
  const write = { meta, records: [{ ...records[0], unstorable: () => {} }], erase: true };
  await expect(store.transact(meta, () => write)).rejects.toThrow();
  expect(await raw.getAll("games")).toEqual(GAMES);
});

test("a database that once failed to open is opened again", async () => {
  const store = new Database(new EventTarget());
  vi.spyOn(indexedDB, "open").mockImplementationOnce(() => {
    throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
  });
  await expect(readUpdate(store)).rejects.toMatchObject({ name: "UnknownError" });
  expect(await readUpdate(store)).toMatchObject({ records: [] });
});

test.each([null, "", "{", "[]", '{"format":1}'])("the journal entry %j is no draft", (text) => {
  expect(decodeDraft(text)).toBeNull();
});

test("a page kept for Back lets go of the database, and writes when it returns", async () => {
  const page = new EventTarget();
  const { store, raw } = await storeWith([], META, page);
  const leave = vi.fn().mockImplementationOnce(() => {
    page.dispatchEvent(Object.assign(new Event("pagehide"), { persisted: true }));
  });
  const writing = store.transact(null, ({ meta }) => {
    leave();
    return { meta: { ...meta, version: 99 }, records: [], erase: false };
  });
  await vi.waitFor(() => expect(leave).toHaveBeenCalled());
  expect((await readUpdate(new Database(new EventTarget()))).meta.version).toBe(META.version);
  page.dispatchEvent(new Event("pageshow"));
  await writing;
  expect((await raw.get("meta", "meta")).version).toBe(99);
});

test("a later release may upgrade the database at once, and this page is then outdated", async () => {
  const { store, raw } = await storeWith(GAMES);
  raw.close();
  const later = await openDB("northlight", DATABASE_VERSION + 1);
  expect(store.isOutdated.value).toBe(true);
  await expect(readUpdate(store)).rejects.toMatchObject({ name: "VersionError" });
  expect(await later.getAll("games")).toEqual(GAMES);
});

test("a page whose connection was closed before the upgrade finds out on reopening", async () => {
  const open = vi.spyOn(indexedDB, "open");
  const store = new Database(new EventTarget());
  await readUpdate(store);
  open.mock.results[0].value.result.close();
  (await openDB("northlight", DATABASE_VERSION + 1)).close();
  expect(store.isOutdated.value).toBe(false);
  await expect(readUpdate(store)).rejects.toMatchObject({ name: "VersionError" });
  expect(store.isOutdated.value).toBe(true);
});

test("a page that finds a later version from the start does not ask for a reload", async () => {
  (await openDB("northlight", DATABASE_VERSION + 1)).close();
  const store = new Database(new EventTarget());
  await expect(readUpdate(store)).rejects.toMatchObject({ name: "VersionError" });
  expect(store.isOutdated.value).toBe(false);
});

test("a database that is deleted under the page is made again", async () => {
  const { store, raw } = await storeWith(GAMES);
  raw.close();
  await deleteDB("northlight");
  expect(await readUpdate(store)).toMatchObject({ isComplete: true, records: [] });
  expect(store.isOutdated.value).toBe(false);
});

test("a page waits for the browser to finish clearing site data before it reopens", async () => {
  const open = vi.spyOn(indexedDB, "open");
  const store = new Database(new EventTarget());
  await readUpdate(store);
  open.mock.results[0].value.result.close();
  open.mockImplementation(() => {
    throw new DOMException("The connection was closed.", "AbortError");
  });
  setTimeout(() => open.mockRestore(), 100);
  expect(await readUpdate(store)).toMatchObject({ records: [] });
});
