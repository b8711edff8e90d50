/** Several tabs share one browser's storage and cookies. */
import { beforeEach, expect, test } from "vitest";
import { FIRST, logsOf, OTHER, SECOND, SPEC, startGame, WIN, World } from "./world";

let world: World;
beforeEach(() => {
  world = new World();
});

test("a page closed in the instant after a move has kept it", async () => {
  const { tab, library, device, id } = await startGame(world);
  library.append(id, [FIRST], 0);
  tab.close();
  expect(logsOf((await world.open(device)).library)).toEqual([[FIRST]]);
});

test("a tab that is woken takes in what a closed tab left", async () => {
  const { tab, library, device, id } = await startGame(world);
  await world.open(device);
  library.append(id, [FIRST], 0);
  tab.close();
  device.setOnline(true);
  await world.pass();
  expect(world.serverLogs(device)).toEqual([[FIRST]]);
});

test("a second tab follows while offline", async () => {
  const { library, device, id } = await startGame(world);
  const second = await world.open(device);
  device.setOnline(false);
  library.append(id, [FIRST], 0);
  await world.pass(10);
  expect(logsOf(second.library)).toEqual([[FIRST]]);
});

test("a stale tab never overwrites what another tab won", async () => {
  const { library, device, id } = await startGame(world);
  const stale = await world.open(device);
  stale.frozenUntil = world.time.now + 2000;
  library.append(id, WIN.line, 5000);
  await world.pass();
  stale.library.append(id, [OTHER], 99_000);
  await world.pass(5000);
  expect(stale.library.get(id)).toMatchObject({ log: WIN.line, elapsedMs: 5000 });
  expect(world.serverLogs(device)).toEqual([WIN.line, [OTHER]]);
});

test("full storage gives a warning, and moves still reach the server", async () => {
  const { library, device, id } = await startGame(world, [FIRST]);
  device.storageWorks = false;
  library.append(id, [SECOND], 0);
  await world.pass(1100);
  expect(library.sync.notices.value).toEqual(["storage"]);
  expect(world.serverLogs(device)).toEqual([[FIRST, SECOND]]);
  expect(device.journal.size).toBe(0);
});

test("with neither a store nor a network, the journal carries moves over a reload", async () => {
  const { tab, library, device, id } = await startGame(world);
  device.storageWorks = false;
  device.setOnline(false);
  for (const move of [FIRST, SECOND]) {
    library.append(id, [move], 0);
    await world.pass();
  }
  expect(library.sync.state.value).toBe("attention");
  tab.close();
  expect(logsOf((await world.open(device)).library)).toEqual([[FIRST, SECOND]]);
});

test("refused cookies give a warning, and no stream of new players", async () => {
  const device = Object.assign(world.stranger(), { takesCookies: false });
  const { library } = await startGame(world, [FIRST], device);
  await world.pass(600_000);
  expect([library.sync.state.value, library.sync.notices.value]).toEqual([
    "attention",
    ["cookies"],
  ]);
  expect(world.server.players.size).toBe(2);
  device.takesCookies = true;
  device.setOnline(true);
  await world.pass();
  expect(world.serverLogs(device)).toEqual([[FIRST]]);
});

test("two first tabs without locks end up as one player with both games", async () => {
  const device = Object.assign(world.stranger(), { hasLocks: false });
  const tabs = [world.load(device), world.load(device)];
  await world.pass(5);
  for (const { library } of tabs) library.create(SPEC);
  await world.pass(5000);
  expect(world.server.players.size).toBe(2);
  expect(world.serverGames(device)).toHaveLength(2);
});
