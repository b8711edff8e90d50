import { beforeEach, expect, test } from "vitest";
import { FIRST, OTHER, SECOND, SPEC, World } from "./world";

let world: World;
beforeEach(() => {
  world = new World();
});

const storedLogs = (device) => [...device.records.values()].map((game) => game.log);

async function offlineGame() {
  const { library, device } = await world.open();
  const { id } = library.create(SPEC);
  await world.pass();
  device.setOnline(false);
  return { library, device, id };
}

test("a failure that passes at once gives no warning, and the move is stored", async () => {
  const { library, device, id } = await offlineGame();
  device.storageWorks = false;
  library.append(id, [FIRST], 0);
  await world.pass(10);
  device.storageWorks = true;
  expect(library.sync.notices.value).toEqual([]);
  await world.pass(1100);
  expect([storedLogs(device), device.journal.size]).toEqual([[[FIRST]], 0]);
  expect([library.sync.state.value, library.sync.notices.value]).toEqual(["offline", []]);
});

test("the warning of a longer one comes once, and goes when the store is back", async () => {
  const { library, device, id } = await offlineGame();
  device.storageWorks = false;
  library.append(id, [FIRST], 0);
  await world.pass(5000);
  expect(library.sync.notices.value).toEqual(["storage"]);
  library.append(id, [SECOND], 0);
  library.resetStats();
  await world.pass(600_000);
  device.storageWorks = true;
  await world.pass(61_000);
  expect(storedLogs(device)).toEqual([[FIRST, SECOND]]);
  expect(device.meta.resets).toEqual([{ since: library.statsSince.value, undone: false }]);
  expect([library.sync.state.value, library.sync.notices.value]).toEqual(["offline", []]);
});

test("a page that opened without its store gets the games in it, and adds its own", async () => {
  const { library, device, id } = await offlineGame();
  library.append(id, [FIRST], 0);
  await world.pass();
  device.storageWorks = false;
  const late = (await world.open(device)).library;
  late.append(late.create(SPEC).id, [OTHER], 0);
  device.storageWorks = true;
  await world.pass(5000);
  expect(storedLogs(device)).toEqual([[FIRST], [OTHER]]);
  expect(late.all()).toHaveLength(2);
  expect(device.meta.player).toBe(world.player);
});

test("a line that another tab stored meanwhile is not overwritten", async () => {
  const { library, device, id } = await offlineGame();
  const other = (await world.open(device)).library;
  device.storageWorks = false;
  library.append(id, [FIRST], 0);
  await world.pass(10);
  device.storageWorks = true;
  other.append(id, [OTHER], 0);
  await world.pass(5000);
  expect([...device.records.values()]).toMatchObject([
    { log: [OTHER] },
    { log: [FIRST], parted: { from: id } },
  ]);
});

test("a deletion made without the store empties it when it is back", async () => {
  const { library, device } = await offlineGame();
  device.setOnline(true);
  device.storageWorks = false;
  await world.finish(library.sync.deleteEverything());
  expect(storedLogs(device)).toHaveLength(1);
  device.storageWorks = true;
  await world.pass(10_000);
  expect([storedLogs(device), library.all(), world.serverLogs(device)]).toEqual([[], [], []]);
});

async function outdatedTab() {
  const tab = await world.open();
  const { library, device } = tab;
  const { id } = library.create(SPEC);
  library.append(id, [FIRST], 0);
  await world.pass();
  device.setOnline(false);
  tab.isOutdated.value = true;
  return { tab, library, device, id };
}

test("an outdated tab gives no warning, and its moves are there after the reload", async () => {
  const { tab, library, device, id } = await outdatedTab();
  library.append(id, [SECOND], 0);
  library.append(library.create(SPEC).id, [OTHER], 0);
  await world.pass(120_000);
  expect([library.sync.notices.value, library.sync.isOnlyInMemory()]).toEqual([[], false]);
  expect(storedLogs(device)).toEqual([[FIRST]]);
  tab.close();
  await world.open(device);
  expect(storedLogs(device)).toEqual([[FIRST, SECOND], [OTHER]]);
});

test.each([
  ["a reset", (library) => library.resetStats()],
  [
    "an import",
    (library, _, id) =>
      library.sync.importGames([{ ...library.get(id), id: world.time.uuid(), log: [OTHER] }], null),
  ],
  [
    "a move that the journal refused",
    (library, device, id) => {
      device.journalWorks = false;
      library.append(id, [SECOND], 0);
    },
  ],
])("in an outdated tab, %s holds the reload back until the server has it", async (_, act) => {
  const { library, device, id } = await outdatedTab();
  void act(library, device, id);
  await world.pass();
  expect(library.sync.isOnlyInMemory()).toBe(true);
  device.setOnline(true);
  await world.pass();
  expect(library.sync.isOnlyInMemory()).toBe(false);
});

test("a history that an outdated tab has deleted does not come back after the reload", async () => {
  const { tab, library, device } = await outdatedTab();
  device.setOnline(true);
  await world.finish(library.sync.deleteEverything());
  await world.pass();
  tab.close();
  const reloaded = await world.open(device);
  await world.pass(120_000);
  expect(world.serverLogs(device)).toEqual([]);
  expect(reloaded.library.all()).toEqual([]);
});

test("moves that became a branch in memory stay in the journal when the game goes on", async () => {
  const { tab, library, device, id } = await outdatedTab();
  library.append(id, ["undo"], 0);
  const elsewhere = await world.open(world.device());
  elsewhere.library.append(id, [SECOND], 0);
  await world.pass();
  world.server.beforeSave = (game) => {
    if (game.id !== id) throw { status: 503, code: "busy", detail: "Not the branch." };
  };
  device.setOnline(true);
  await world.pass();
  device.setOnline(false);
  expect(library.get(id).log).toEqual([FIRST, SECOND]);

  library.append(id, ["hint"], 0);
  await world.pass();
  tab.close();
  const reloaded = await world.open(device);
  expect(storedLogs(device).sort()).toEqual(
    [
      [FIRST, SECOND, "hint"],
      [FIRST, "undo"],
    ].sort(),
  );
  expect(reloaded.library.sync.conflicts.value).toHaveLength(1);
});
