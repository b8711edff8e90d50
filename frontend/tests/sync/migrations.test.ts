/** Converting version 1 of the browser's database, starting from what the releases really stored. */
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { expect, onTestFinished, test, vi } from "vitest";
import { Database } from "../../src/sync/browser/database";
import { DATABASE_VERSION, decodeDraft } from "../../src/sync/browser/format";
import { conflictsIn } from "../../src/sync/core/conflicts";
import { readUpdate } from "./fake-database";

const sample = (release, name) =>
  JSON.parse(readFileSync(new URL(`../../../tests/samples/${release}/${name}`, import.meta.url)));
const FIRST = sample("1.0", "browser.json");
const SECOND = sample("1.1", "browser.json");

/** Returns a connection at version 1, which blocks any upgrade until it is closed. */
async function fillVersion1({ games = [], meta = SECOND.meta, unreadable = [] }) {
  const old = await openDB("northlight", 1, {
    upgrade(database) {
      database.createObjectStore("games", { keyPath: "id" }).createIndex("version", "version");
      database.createObjectStore("meta");
      database.createObjectStore("unreadable", { autoIncrement: true });
    },
  });
  for (const game of games) await old.put("games", game);
  for (const value of unreadable) await old.add("unreadable", value);
  await old.put("meta", meta, "meta");
  return old;
}

async function upgrade(contents) {
  (await fillVersion1(contents)).close();
  const update = await readUpdate(new Database(new EventTarget()));
  return { ...update, raw: await openDB("northlight") };
}

test("the old cache of mistakes is removed by the upgrade, and not again", async () => {
  const removeItem = vi.fn();
  vi.stubGlobal("localStorage", { removeItem });
  await upgrade(SECOND);
  await readUpdate(new Database(new EventTarget()));
  expect(removeItem.mock.calls).toEqual([["northlight.mistakes"]]);
});

test.each(["1.0", "1.1"])("every game and branch of release %s is converted", async (release) => {
  const stored = sample(release, "browser.json");
  const { records, meta, foundUnreadable, raw } = await upgrade(stored);
  const logsOf = (games) =>
    games
      .map(({ log }) => log)
      .filter((log) => log.length > 0)
      .sort();
  expect(logsOf(records)).toEqual(logsOf(sample(release, "export.json").games));
  for (const { rivals: _, ...game } of stored.games) {
    expect(await raw.get("games", game.id)).toEqual({ ...game, format: DATABASE_VERSION });
  }
  const conflicts = conflictsIn(new Map(records.map((record) => [record.id, record])));
  expect(conflicts).toMatchObject([{ needsChoice: true, source: "device" }]);
  const { statsSince, statsSinceSent: _, format: __, ...unchanged } = stored.meta;
  expect(meta).toMatchObject(unchanged);
  expect(meta.resets).toContainEqual({ since: statsSince, undone: false });
  expect(meta).not.toHaveProperty("statsSince");
  expect(foundUnreadable).toBe(false);
});

test("the journal of release 1.1 is read as it is", () => {
  const entries = Object.entries(SECOND.localStorage).filter(([key]) => key.includes(".draft."));
  expect(entries.map(([, text]) => decodeDraft(text).game.log.length)).toEqual([3]);
});

test.each([
  ["made by a tab of 1.0 is added, and sent", 30, [10, 30], false],
  ["that is already listed changes nothing", 10, [10], true],
  ["that has since been undone stays undone", 20, [10], true],
])("a reset %s", async (_, statsSince, inForce, statsSinceSent) => {
  const resets = [
    { since: 10, undone: false },
    { since: 20, undone: true },
  ];
  const { meta } = await upgrade({ meta: { ...SECOND.meta, resets, statsSince } });
  expect(meta.resets.filter(({ undone }) => !undone).map(({ since }) => since)).toEqual(inForce);
  expect(meta.statsSinceSent).toBe(statsSinceSent);
});

test.each([
  [{ detail: "A game's log holds 20,000 entries; carry its line over to a new game." }, "log_full"],
  [{ detail: "entries: A request may hold 2,000, not 2,001." }, "too_large"],
  [{ detail: "A request's body may be 256 kB." }, "too_large"],
  [{ detail: "Deal 265 of Russian has no first move, so it is not dealt." }, "blocked_deal"],
  [{ detail: "7H does not fit on 9S." }, "illegal_move"],
  [{ detail: "There is no move to undo." }, "illegal_move"],
  [{ detail: "The server's copy of it cannot be read by this version of the page." }, "unreadable"],
  [{ detail: "deal: A valid integer is required." }, "malformed"],
  [{ detail: "There is no move to undo.", code: "busy" }, "busy"],
  [{ detail: "It had not reached the server.", afterDeletion: true }, "player_deleted"],
])("the refusal %j keeps all but its English sentence, and has the code %s", async (old, code) => {
  const game = { ...SECOND.games[0], refusal: { ...old, accepted: true } };
  const { records } = await upgrade({ games: [game] });
  expect(records[0].refusal).toEqual({ code, accepted: true, afterDeletion: old.afterDeletion });
});

test("of the copies of a game that a tab of 1.0 set aside, the latest comes back", async () => {
  const [first, second] = SECOND.games;
  const at = (game, version) => ({ ...game, version, elapsedMs: version });
  const unreadable = [at(first, 8), at(second, 5), "scribble", at(second, 7), at(second, 6)];
  const { records, foundUnreadable, raw } = await upgrade({ games: [at(first, 9)], unreadable });
  expect(records).toMatchObject([
    { id: first.id, elapsedMs: 9 },
    { id: second.id, elapsedMs: 7 },
  ]);
  expect([await raw.getAll("unreadable"), foundUnreadable]).toEqual([["scribble"], false]);
});

test("damaged values are set aside as they were, and do not stop the upgrade", async () => {
  const [sound, other] = SECOND.games;
  const damaged = { ...other, digest: "00000000" };
  const forked = FIRST.games.find(({ rivals }) => rivals.length > 0);
  const badRival = { ...forked, rivals: [{ ...forked.rivals[0], log: ["t1-t1:9"] }] };
  const { records, foundUnreadable, raw } = await upgrade({
    games: [sound, damaged, badRival],
    meta: "scribble",
  });
  expect(records.map(({ id }) => id).sort()).toEqual([sound.id, forked.id].sort());
  expect(await raw.getAll("unreadable")).toEqual([badRival, "scribble", damaged]);
  expect(foundUnreadable).toBe(true);
});

test("an upgrade that fails part-way leaves version 1 whole, and is tried again", async () => {
  (await fillVersion1(FIRST)).close();
  const { put } = IDBObjectStore.prototype;
  const failing = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...args) {
    if (this.name === "meta") throw new DOMException("", "QuotaExceededError");
    return put.apply(this, args);
  });
  onTestFinished(() => failing.mockRestore());
  const store = new Database(new EventTarget());
  await expect(readUpdate(store)).rejects.toThrow();
  const old = await openDB("northlight");
  expect([old.version, await old.getAll("games")]).toEqual([1, FIRST.games]);
  old.close();
  failing.mockRestore();
  expect((await readUpdate(store)).records).toHaveLength(FIRST.games.length + 1);
});

test("a blocked upgrade times out, and faultHappens when the other tab lets go", async () => {
  const old = await fillVersion1(SECOND);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const store = new Database(new EventTarget());
  old.addEventListener("versionchange", () => vi.runAllTimers());
  await expect(readUpdate(store)).rejects.toThrow("did not open");
  old.close();
  expect((await readUpdate(store)).records).toHaveLength(SECOND.games.length);
  expect(store.isOutdated.value).toBe(false);
});
