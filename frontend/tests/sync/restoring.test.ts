/** Getting games back after lost storage, cookies or sessions, and from files. */
import { beforeEach, expect, test } from "vitest";
import {
  conflictsOf,
  countedIn,
  FIRST,
  logsOf,
  OTHER,
  SECOND,
  SPEC,
  startGame,
  World,
} from "./world";

let world: World;
beforeEach(() => {
  world = new World();
});

test("wiped storage gets the games back, the last played first, and the reset date", async () => {
  const { tab, library, device } = await startGame(world);
  for (let count = 0; count < 120; count++) library.create(SPEC);
  await world.pass();
  const last = library.create(SPEC);
  library.resetStats();
  await world.pass();
  tab.close();
  device.wipe();
  const again = world.load(device);
  await world.pass(3);
  let atFirstContact = [];
  void again.library.firstContact.then(() => {
    atFirstContact = again.library.all().map(({ id }) => id);
  });
  await world.pass(5000);
  expect(atFirstContact).toContain(last.id);
  expect(again.library.all()).toHaveLength(122);
  expect(again.library.statsSince.value).toBe(library.statsSince.value);
});

test("storage wiped under an open page loses neither the next move nor other games", async () => {
  const { library, device, id } = await startGame(world, [FIRST]);
  library.create(SPEC);
  await world.pass();
  device.wipe();
  library.append(id, [SECOND], 0);
  await world.pass();
  expect(logsOf(library).sort()).toEqual([[], [FIRST, SECOND]]);
});

test("a lost cookie comes back unasked, for the same player", async () => {
  const { library, device, id } = await startGame(world, [FIRST]);
  device.cookie = null;
  library.append(id, [SECOND], 0);
  await world.pass();
  expect(world.server.sessions.get(device.cookie).player).toBe(world.player);
  expect([library.sync.state.value, world.serverLogs(device)]).toEqual([
    "saved",
    [[FIRST, SECOND]],
  ]);
});

test("a cookie that a tab without the secret got by mistake yields to the secret", async () => {
  const { library, device, id } = await startGame(world, [FIRST]);
  device.cookie = world.server.newSession();
  library.append(id, [SECOND], 0);
  await world.pass();
  expect([device.meta.player, library.sync.state.value]).toEqual([world.player, "saved"]);
});

test("after a lost session, the games and the reset go to a new player once the player agrees", async () => {
  const { library, device } = await startGame(world, [FIRST]);
  library.resetStats();
  await world.finish(library.sync.markKeyOffered());
  world.server.sessions.clear();
  await world.pass(70_000);
  expect([library.sync.state.value, library.sync.keyOffered.value]).toEqual(["attention", false]);
  expect([world.serverLogs(device), world.server.statsSinceOf(device.cookie)]).toEqual([[], null]);
  await world.finish(library.sync.continueAsNewPlayer());
  expect(world.serverLogs(device)).toEqual([[FIRST]]);
  expect(world.server.statsSinceOf(device.cookie)).toBe(library.statsSince.value);
  expect(library.sync.state.value).toBe("saved");
  expect(await world.finish(library.sync.deleteEverything())).toBe("this copy");
});

test("a player that another browser has joined to a key is no lost session", async () => {
  const { library, device } = await startGame(world, [FIRST]);
  const host = world.server.sessions.get(world.server.newSession()).player;
  await world.finish((await world.open()).library.sync.join(host));
  device.cookie = null;
  await world.pass(70_000);
  expect([device.meta.player, library.sync.state.value]).toEqual([host, "saved"]);
});

test("a backup from before a join is reported", async () => {
  const { library, device } = await startGame(world, [FIRST]);
  const host = world.server.sessions.get(world.server.newSession()).player;
  await world.finish(library.sync.join(host));
  world.server.sessions.get(device.cookie).player = world.player;
  await world.pass(70_000);
  expect(library.sync.sessionLoss.value).toBe("untold");
  await world.finish(library.sync.join(host));
  expect(library.sync.state.value).toBe("saved");
});

test("a reset that is undone stays undone, whichever device is late to hear", async () => {
  const { library } = await startGame(world, [FIRST]);
  library.resetStats();
  const late = await world.open();
  late.device.setOnline(false);
  library.undoReset();
  await world.pass();
  late.device.setOnline(true);
  await world.pass();
  for (const each of [library, late.library]) expect(countedIn(each)).toHaveLength(1);
});

test("a file's reset date is taken only if it hides no game that the file lacks", async () => {
  const { library } = await startGame(world, [FIRST]);
  const since = world.time.now;
  await world.finish(library.sync.importGames([], since));
  expect(library.statsSince.value).toBeNull();
  await world.finish(library.sync.importGames(library.all(), since));
  expect(library.statsSince.value).toBe(since);
});

test("importing the same games twice changes nothing, whichever branch was chosen", async () => {
  const { library, id } = await startGame(world, [OTHER]);
  const copy = { ...library.get(id), log: [FIRST, "hint"] };
  expect(await world.finish(library.sync.importGames([copy], null))).toBe(1);
  expect(await world.finish(library.sync.importGames([copy], null))).toBe(0);
  const [conflict] = conflictsOf(library);
  await world.finish(library.sync.resolveConflict(conflict, conflict.branch));
  library.append(conflict.branch.id, [SECOND], 0);
  expect(await world.finish(library.sync.importGames([copy], null))).toBe(0);
  expect(logsOf(library)).toEqual([
    [OTHER, "resign"],
    [FIRST, "hint", SECOND],
  ]);
});

test.each(["session/", "sync/"])(
  "with storage wiped and no answer to %s, the number of missing games is unknown",
  async (failing) => {
    const { tab, device } = await startGame(world, [FIRST]);
    tab.close();
    device.wipe();
    world.intercept = ({ path }) => path === failing && { status: 0 };
    (await world.open(device)).close();
    const { library } = await world.open(device);
    expect([library.all(), library.sync.missingCount.value]).toEqual([[], null]);
    world.intercept = () => null;
    await world.pass(20_000);
    expect([logsOf(library), library.sync.missingCount.value]).toEqual([[[FIRST]], 0]);
  },
);

test("after a join, the number of missing games is unknown until the server has said", async () => {
  await startGame(world, [FIRST]);
  const { library } = await world.open(world.stranger());
  world.intercept = ({ path }) => path === "sync/" && { status: 0 };
  await world.finish(library.sync.join(world.player));
  expect(library.sync.missingCount.value).toBeNull();
});

test("a new browser that is offline misses no games", async () => {
  const { library } = await world.open(Object.assign(world.stranger(), { online: false }));
  expect(library.sync.missingCount.value).toBe(0);
});

test.each([
  [true, null, ["storage_cleared"]],
  [false, null, ["storage_cleared"]],
  [true, "kept", []],
])(
  "storage cleared under open tabs (online: %s, cookie: %s) gives %j",
  async (online, cookie, notices) => {
    const { tab, device } = await startGame(world, [FIRST]);
    const second = await world.open(device);
    device.wipe();
    if (!cookie) device.cookie = null;
    device.setOnline(online);
    await world.pass(70_000);
    for (const { library } of [tab, second]) expect(library.sync.notices.value).toEqual(notices);
  },
);
