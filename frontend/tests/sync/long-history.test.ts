import { beforeEach, expect, test } from "vitest";
import { FIRST, SECOND, SPEC, World } from "./world";
import type { Tab } from "./world/tab";

const GAMES = 1500;
/** About 20 kbit/s, once compressed. */
const SLOW = 10_000;

let world: World;
let owner: Tab;
beforeEach(async () => {
  world = new World();
  Object.assign(world.server, { indexPage: 2000, latestPage: 50 });
  owner = await world.open();
  const game = owner.library.create(SPEC);
  const games = Array.from({ length: GAMES - 1 }, () => ({ ...game, id: world.time.uuid() }));
  await world.finish(owner.library.sync.importGames(games, null));
  await world.pass(10_000);
});

const reads = (path, since = 0) =>
  world.requests.slice(since).filter((request) => request.path.startsWith(path));

test("a long history is not called Saved until all of it is here, and a gap is known of offline too", async () => {
  world.bytesASecond = SLOW;
  const tab = await world.open();
  await world.pass(10_000);
  const { sync } = tab.library;
  expect(sync.state.value).toBe("loading");
  expect(sync.missingCount.value + tab.library.all().length).toBe(GAMES);
  tab.close();
  tab.device.setOnline(false);
  const { library } = await world.open(tab.device);
  expect(library.sync.missingCount.value).toBeGreaterThan(0);
  tab.device.setOnline(true);
  await world.pass(120_000);
  expect([library.sync.state.value, library.all().length]).toEqual(["saved", GAMES]);
});

test("a download over a slow link lets a move go first, and goes on from where it was cut off", async () => {
  world.bytesASecond = SLOW / 4;
  const before = world.requests.length;
  const { library, device } = await world.open();
  await world.pass(60_000);
  const { id } = library.create(SPEC);
  library.append(id, [FIRST], 0);
  await world.pass(20_000);
  expect(world.server.gamesOf(device.cookie).get(id).log).toEqual([FIRST]);
  expect(library.sync.missingCount.value).toBeGreaterThan(0);

  let requests = 0;
  world.intercept = () => ++requests % 5 === 0 && { status: 0 };
  await world.pass(600_000);
  expect(library.all()).toHaveLength(GAMES + 1);
  const pagesFromTheStart = reads("sync/index/", before).filter(({ path }) => !/after/.test(path));
  expect(pagesFromTheStart).toHaveLength(1);
});

test("a comparison needs no index to find the games that another device has just played", async () => {
  const { library, device } = await world.open();
  await world.pass(10_000);
  device.setOnline(false);
  const { id } = owner.library.create(SPEC);
  owner.library.append(id, [FIRST, SECOND], 0);
  await world.pass();
  const before = world.requests.length;
  device.setOnline(true);
  await world.pass();
  expect([library.get(id).log, library.sync.state.value]).toEqual([[FIRST, SECOND], "saved"]);
  expect(reads("sync/index/", before)).toEqual([]);
});

test("a game of an unknown variant is downloaded once, and reported as missing", async () => {
  const games = world.server.gamesOf(owner.device.cookie);
  const id = world.time.uuid();
  games.set(id, { ...games.values().next().value, id, variant: "spider" });
  await world.pass(70_000);
  const before = world.requests.length;
  await world.pass(120_000);
  expect(world.requests.slice(before).map(({ path }) => path)).toEqual(["sync/", "sync/"]);
  expect([owner.library.sync.state.value, owner.library.sync.missingCount.value]).toEqual([
    "saved",
    1,
  ]);
});
