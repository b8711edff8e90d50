import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { beforeEach, expect, test, vi } from "vitest";
import { openDatabase } from "../../src/sync/browser/database";
import { decodeDraft } from "../../src/sync/browser/format";
import { EMPTY_METADATA, replayLog, summarise } from "../../src/sync/core/record";
import SAVE from "./save-1.json";

let page = new EventTarget();

beforeEach(() => {
  page = new EventTarget();
  vi.stubGlobal("indexedDB", new IDBFactory());
});

async function read(store, known = null) {
  let seen = null;
  await store.transact(known, (news) => {
    seen = news;
    return null;
  });
  return seen;
}

/** A store that holds these values, put there behind its back. */
async function storeWith(games, meta = SAVE.meta) {
  const store = openDatabase(page);
  await read(store);
  const raw = await openDB("northlight");
  for (const game of games) await raw.put("games", game);
  await raw.put("meta", meta, "meta");
  return { store, raw };
}

test("a save made by the first release opens, and is written back the same", async () => {
  const { store, raw } = await storeWith(SAVE.games);
  const { meta, records, foundUnreadable } = await read(store);
  expect([records.length, foundUnreadable, meta.player]).toEqual([2, false, SAVE.meta.player]);
  for (const game of [...records, decodeDraft(SAVE.draft).game]) {
    expect(game.log.length).toBeGreaterThan(0);
    expect(game.summary).toEqual(summarise(replayLog(game, game.log)));
  }
  await store.transact(null, () => ({ meta, records, erase: true }));
  expect(await raw.getAll("games")).toEqual(SAVE.games);
  expect(await raw.get("meta", "meta")).toMatchObject(SAVE.meta);
});

test("a tab reads only what is newer than it knows, unless the store was emptied", async () => {
  const { store } = await storeWith(SAVE.games);
  const { meta, records } = await read(store);
  const version = meta.version + 1;
  const write = { meta: { ...meta, version }, records: [{ ...records[0], version }], erase: false };
  await store.transact(meta, () => write);
  expect(await read(store, meta)).toMatchObject({
    isComplete: false,
    records: [{ id: records[0].id }],
  });
  await store.transact(meta, () => ({ meta: EMPTY_METADATA, records: [], erase: true }));
  expect(await read(store, meta)).toMatchObject({ isComplete: true, records: [] });
});

test.each([
  ["a log that does not match its checksum", { log: "t1-f" }],
  ["a later format", { format: 2 }],
  ["an unknown variant", { variant: "spider" }],
  ["no summary", { summary: null }],
])("a game with %s is set aside whole, and the others open", async (_, damage) => {
  const [sound, other] = SAVE.games;
  const { store, raw } = await storeWith([sound, { ...other, ...damage }]);
  expect(await read(store)).toMatchObject({ foundUnreadable: true, records: [{ id: sound.id }] });
  expect(await raw.getAll("unreadable")).toEqual([{ ...other, ...damage }]);
  expect((await read(store)).foundUnreadable).toBe(false);
});

test("unreadable notes beside the games cost no game", async () => {
  const { store, raw } = await storeWith(SAVE.games, "scribble");
  expect((await read(store)).records).toHaveLength(2);
  expect(await raw.getAll("unreadable")).toEqual(["scribble"]);
});

test("a write that fails part-way leaves nothing of itself", async () => {
  const { store, raw } = await storeWith(SAVE.games);
  const { meta, records } = await read(store);
  const write = { meta, records: [{ ...records[0], rivals: [() => {}] }], erase: true };
  await expect(store.transact(meta, () => write)).rejects.toThrow();
  expect(await raw.getAll("games")).toEqual(SAVE.games);
});

test("a database that once failed to open is opened again", async () => {
  const store = openDatabase(page);
  vi.spyOn(indexedDB, "open").mockImplementationOnce(() => {
    throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
  });
  await expect(read(store)).rejects.toMatchObject({ name: "UnknownError" });
  expect(await read(store)).toMatchObject({ records: [] });
});

test("a database of a later release is refused, not changed", async () => {
  (await openDB("northlight", 2)).close();
  await expect(read(openDatabase(page))).rejects.toMatchObject({ name: "VersionError" });
});

test.each([null, "", "{", "[]", '{"format":1}'])("the journal entry %j is no draft", (text) => {
  expect(decodeDraft(text)).toBeNull();
});

test("of the copies of a game that an older tab has set aside, the latest comes back", async () => {
  const [first, second] = SAVE.games;
  const at = (game, version) => ({ ...game, version, elapsedMs: version });
  const { store, raw } = await storeWith([at(first, 9)]);
  const aside = [at(first, 8), at(second, 5), "scribble", at(second, 7), at(second, 6)];
  for (const value of aside) await raw.add("unreadable", value);
  expect(await read(store)).toMatchObject({ foundUnreadable: false, records: { length: 2 } });
  expect(await raw.getAll("games")).toEqual([at(first, 9), at(second, 7)]);
  expect(await raw.getAll("unreadable")).toEqual(["scribble"]);
});

test("a page kept for Back lets go of the database, and writes when it returns", async () => {
  const { store, raw } = await storeWith([]);
  const leave = vi.fn().mockImplementationOnce(() => {
    page.dispatchEvent(Object.assign(new Event("pagehide"), { persisted: true }));
  });
  const writing = store.transact(null, ({ meta }) => {
    leave();
    return { meta: { ...meta, version: 99 }, records: [], erase: false };
  });
  await vi.waitFor(() => expect(leave).toHaveBeenCalled());
  expect((await read(openDatabase(new EventTarget()))).meta.version).toBe(SAVE.meta.version);
  page.dispatchEvent(new Event("pageshow"));
  await writing;
  expect((await raw.get("meta", "meta")).version).toBe(99);
});
