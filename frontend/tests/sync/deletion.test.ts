/** Deleting everything, and disconnecting a browser. */
import { beforeEach, expect, test } from "vitest";
import { FIRST, logsOf, OTHER, SECOND, SPEC, startGame, WIN, World } from "./world";

let world: World;
beforeEach(() => {
  world = new World();
});

test("a deletion reaches a frozen tab, one without storage and an offline device", async () => {
  const { library, device, id } = await startGame(world, [FIRST]);
  const [frozen, blocked, away] = [
    await world.open(device),
    await world.open(device),
    await world.open(),
  ];
  device.storageWorks = false;
  blocked.library.append(id, ["hint"], 0);
  await world.pass(1100);
  device.storageWorks = true;
  expect(blocked.library.sync.notices.value).toEqual(["storage"]);
  frozen.frozenUntil = blocked.frozenUntil = world.time.now + 5000;
  away.device.setOnline(false);
  await world.finish(library.sync.deleteEverything());
  for (const tab of [frozen, away]) tab.library.append(id, [SECOND], 0);
  away.device.setOnline(true);
  await world.pass(70_000);
  for (const tab of [frozen, blocked, away]) expect(tab.library.all()).toEqual([]);
  expect([...world.server.players.values()].map((games) => games.size)).toEqual([0, 0]);
  expect(away.library.sync.notices.value).toEqual(["deleted"]);
});

test.each([0, 1, 2, 3, 4, 5])(
  "a tab frozen %i ms into saving a game does not upload it after a deletion",
  async (delay) => {
    const { library, device } = await startGame(world);
    device.hasLocks = false;
    const frozen = await world.open(device);
    frozen.library.create(SPEC);
    await world.pass(delay);
    frozen.frozenUntil = world.time.now + 5000;
    await world.finish(library.sync.deleteEverything());
    await world.pass(10_000);
    expect([frozen.library.all(), world.serverGames(device)]).toEqual([[], []]);
  },
);

test.each([
  ["keep", [[OTHER]]],
  ["delete", []],
])("a game begun offline outlives a deletion until the player says %s", async (answer, logs) => {
  const { library } = await startGame(world, [FIRST]);
  const away = await startGame(world, []);
  away.device.setOnline(false);
  await world.finish(library.sync.deleteEverything());
  away.library.append(away.id, [OTHER], 0);
  away.device.setOnline(true);
  await world.pass(70_000);
  expect([logsOf(away.library), world.serverLogs(away.device)]).toEqual([[[OTHER]], []]);
  expect(away.library.sync.state.value).toBe("attention");
  await world.finish(away.library.sync.answerUnsyncedAfterDeletion(answer));
  expect([logsOf(away.library), world.serverLogs(away.device)]).toEqual([logs, logs]);
});

test("a deletion whose answer is lost is found out, at once or later", async () => {
  for (const staysOffline of [false, true]) {
    world = new World();
    const { library, device } = await startGame(world, [FIRST]);
    world.intercept = ({ method }) => {
      if (method !== "DELETE") return null;
      world.server.end(world.player, "player_deleted");
      device.online = !staysOffline;
      return { status: 0 };
    };
    const outcome = library.sync.deleteEverything().catch((error) => error.code);
    expect(await world.finish(outcome)).toBe(staysOffline ? "unanswered" : "everything");
    device.setOnline(true);
    await world.pass();
    expect(library.all()).toEqual([]);
    expect(library.sync.notices.value).toEqual(staysOffline ? ["deletion_confirmed"] : []);
  }
});

test("a deletion that never arrived is reported once that is known", async () => {
  const { library, device } = await startGame(world, [FIRST]);
  world.intercept = ({ method }) => {
    device.online &&= method !== "DELETE";
    return !device.online && { status: 0 };
  };
  await world.finish(library.sync.deleteEverything().catch(() => {}));
  device.setOnline(true);
  await world.pass();
  expect([library.sync.notices.value, device.meta.deleting]).toEqual([["deletion_failed"], null]);
});

test("a deletion that cannot reach the server deletes nothing", async () => {
  const { library, device } = await startGame(world, [FIRST]);
  device.setOnline(false);
  const refused = library.sync.deleteEverything().catch((error) => error.status);
  expect(await world.finish(refused)).toBe(0);
  expect(logsOf(library)).toEqual([[FIRST]]);
});

test("a disconnected browser keeps its copy, unsent, until the player starts afresh", async () => {
  const { library, device } = await startGame(world, [FIRST]);
  world.server.end(world.player, "disconnected");
  await world.pass(70_000);
  expect([library.sync.disconnected.value, logsOf(library)]).toEqual([true, [[FIRST]]]);
  expect(world.server.players.size).toBe(1);
  await world.finish(library.sync.startAfresh());
  expect([library.all(), world.serverGames(device)]).toEqual([[], []]);
  expect(library.sync.state.value).toBe("saved");
});

test("a deletion clears what each browser keeps about the player outside the store", async () => {
  const { library, device } = await startGame(world, [FIRST]);
  const joined = await world.open();
  await world.finish(library.sync.deleteEverything());
  await world.pass(70_000);
  expect([device.hasPlayerData, joined.device.hasPlayerData]).toEqual([false, false]);
});

test("a device whose session expired after a deletion sends nothing of its games", async () => {
  const { library } = await startGame(world, [FIRST]);
  const away = await startGame(world, WIN.line.slice(0, -5));
  away.tab.close();
  await world.finish(library.sync.deleteEverything());
  world.server.sessions.delete(away.device.cookie);
  const before = world.requests.length;
  (await world.open(away.device)).close();
  const back = (await world.open(away.device)).library;
  await world.finish(back.finish(away.id, WIN.line.slice(-5), 0));
  await world.pass(300_000);
  expect([back.sync.sessionLoss.value, back.all().length]).toEqual(["untold", 2]);
  const writes = world.requests.slice(before).filter(({ method }) => method !== "GET");
  expect(writes.filter(({ path }) => path !== "session/")).toEqual([]);

  await world.finish(back.sync.startAfresh());
  expect([back.all(), world.serverGames(away.device)]).toEqual([[], []]);
  expect([back.sync.state.value, away.device.hasPlayerData]).toEqual(["saved", false]);
});
