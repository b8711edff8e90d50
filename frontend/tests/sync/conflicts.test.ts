/** Two devices play one game differently. */
import { beforeEach, describe, expect, test } from "vitest";
import { byResumeOrder } from "../../src/sync/branches";
import {
  conflictsOf,
  countedIn,
  DAILY,
  FIRST,
  logsOf,
  movesAfter,
  OTHER,
  playInTwoPlaces,
  SECOND,
  SPEC,
  startGame,
  WIN,
  World,
} from "./world";

let world: World;
beforeEach(() => {
  world = new World();
});

test.each([
  ["a branch with no move yields", ["hint", "resign", "peek"], [FIRST], [FIRST, "hint", "peek"]],
  ["so does the server's", [FIRST, "hint"], ["peek", "resign"], ["peek", "resign", FIRST, "hint"]],
  ["the same moves are no conflict", [FIRST, SECOND], ["hint", FIRST], ["hint", FIRST, SECOND]],
  ["a win takes no help from a copy that is behind it", [FIRST, "peek"], WIN.line, WIN.line],
])("%s", async (_, here, elsewhere, outcome) => {
  const { library, device, other } = await playInTwoPlaces(world, here, elsewhere);
  expect(conflictsOf(library)).toEqual([]);
  for (const logs of [logsOf(library), logsOf(other.library), world.serverLogs(device)]) {
    expect(logs).toEqual([outcome]);
  }
});

test.each([
  ["a win here, beside other play", WIN.line, [OTHER, "peek"], "here"],
  ["a win here, before another", WIN.line, [OTHER, "undo", ...WIN.line], "here"],
  ["a win here, before one with the same moves", WIN.line, WIN.line, "here"],
  ["a win elsewhere", [OTHER], WIN.line, "elsewhere"],
])("%s counts as played, and the other branch is kept", async (_, here, elsewhere, first) => {
  const { library, device, other } = await playInTwoPlaces(world, here, elsewhere);
  const win = { log: WIN.line, elapsedMs: first === "here" ? 154_000 : 900_000 };
  expect(world.serverLogs(device)).toEqual([elsewhere, here]);
  for (const each of [library, other.library]) expect(countedIn(each)).toMatchObject([win]);
  expect(conflictsOf(library)).toMatchObject([{ branch: { log: here }, needsChoice: false }]);
  expect(conflictsOf(other.library)).toHaveLength(first === "here" ? 1 : 0);
  expect(library.sync.state.value).toBe("saved");
});

test("a win takes neither the peek nor the clock of a device that made no move", async () => {
  const { library, other } = await playInTwoPlaces(world, WIN.line, ["peek"]);
  expect(countedIn(other.library)).toMatchObject([{ log: WIN.line, elapsedMs: 154_000 }]);
  expect([conflictsOf(library), conflictsOf(other.library)]).toEqual([[], []]);
});

test.each(["branch", "other"])(
  "two open branches wait through a reload, and the %s goes on unchanged",
  async (side) => {
    const { tab, device, other } = await playInTwoPlaces(world, [FIRST, "hint", SECOND], [OTHER]);
    tab.close();
    const { library } = await world.open(device);
    expect(library.sync.state.value).toBe("attention");
    const [conflict] = conflictsOf(library);
    await world.finish(library.sync.resolveConflict(conflict, conflict[side]));
    for (const each of [library, other.library]) {
      expect(countedIn(each)).toMatchObject([{ log: conflict[side].log }]);
      expect(each.all()).toHaveLength(2);
    }
    expect(library.sync.state.value).toBe("saved");
  },
);

test("of two tabs that answer, the first decides", async () => {
  const { library, device } = await playInTwoPlaces(world, [FIRST], [OTHER]);
  const second = (await world.open(device)).library;
  const [conflict] = conflictsOf(second);
  void library.sync.resolveConflict(conflict, conflict.other);
  await world.finish(second.sync.resolveConflict(conflict, conflict.branch));
  expect(world.serverLogs(device)).toEqual([[OTHER], [FIRST, "resign"]]);
});

test("two deals under one id are both kept", async () => {
  const { library, device, id } = await startGame(world, [FIRST]);
  const other = await world.open(world.stranger());
  await world.finish(
    other.library.sync.importGames([{ ...library.get(id), deal: 7, log: [] }], null),
  );
  other.device.cookie = device.cookie;
  await world.pass(70_000);
  await world.finish(other.library.sync.continueAsNewPlayer());
  for (const games of [other.library.all(), world.serverGames(device)]) {
    expect(games.map(({ deal }) => deal).sort()).toEqual([SPEC.deal, 7]);
  }
});

describe.each([
  ["a numbered game", SPEC],
  ["a daily", DAILY],
])("a choice in %s", (_, spec) => {
  const statusesOf = (library) => library.all().map(({ summary }) => summary.status);
  const choose = (library, side) => {
    const [conflict] = conflictsOf(library);
    return world.finish(library.sync.resolveConflict(conflict, conflict[side]));
  };

  test("is told once to the device whose moves were rejected, and changes no date", async () => {
    const { library, other, id } = await playInTwoPlaces(world, [FIRST], [OTHER], spec);
    const dates = library.all().map(({ playedAt }) => playedAt);
    await choose(library, "branch");
    expect(conflictsOf(library)).toEqual([]);
    expect(conflictsOf(other.library)).toMatchObject([
      { branch: { id }, other: { log: [FIRST] }, needsChoice: false, isResolvedElsewhere: true },
    ]);
    for (const each of [library, other.library]) {
      expect(statusesOf(each)).toEqual(["resigned", "playing"]);
      expect(each.all().map(({ playedAt }) => playedAt)).toEqual(dates);
      expect([...each.all()].sort(byResumeOrder)[0].log).toEqual([FIRST]);
    }
    await world.finish(other.library.sync.resolveConflict(conflictsOf(other.library)[0]));
    expect([conflictsOf(other.library), other.library.sync.state.value]).toEqual([[], "saved"]);
  });

  test("is also told to the device whose moves were chosen, but not to a new one", async () => {
    const { library, other } = await playInTwoPlaces(world, [FIRST], [OTHER], spec);
    await choose(library, "other");
    expect(conflictsOf(other.library)).toMatchObject([{ other: { log: [OTHER] } }]);
    expect(conflictsOf((await world.open()).library)).toEqual([]);
  });

  test("is not reversed by a move that was made offline: that device asks", async () => {
    const { library, other, id } = await playInTwoPlaces(world, [FIRST], [OTHER], spec);
    other.device.setOnline(false);
    await choose(library, "branch");
    other.library.append(id, [movesAfter([OTHER])[0]], 0);
    other.device.setOnline(true);
    await world.pass();
    expect(conflictsOf(other.library)).toMatchObject([{ branch: { id }, needsChoice: true }]);
    await choose(other.library, "branch");
    expect(statusesOf(library)).toEqual(["playing", "resigned"]);
    expect(conflictsOf(library)).toMatchObject([{ other: { id }, isResolvedElsewhere: true }]);
  });
});

test("a game that is given up elsewhere is no conflict, even if it was carried over", async () => {
  const { library, id } = await startGame(world, [OTHER, "undo", FIRST]);
  const carried = library.carryOver(id);
  const other = await world.open();
  await world.pass();
  library.append(carried.id, ["resign"], 0);
  await world.pass();
  expect(other.library.get(carried.id).summary.status).toBe("resigned");
  expect(conflictsOf(other.library)).toEqual([]);
});
