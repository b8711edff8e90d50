/** Only a move or an undo changes when a game was last played. */
import { beforeEach, expect, test } from "vitest";
import { FIRST, SECOND, startGame, World } from "./world";

let world: World;
beforeEach(() => {
  world = new World();
});

const DAY_MS = 86_400_000;

const lastPlayedEverywhere = (id, device, ...libraries) => [
  Date.parse(world.server.gamesOf(device.cookie).get(id).played_at),
  ...libraries.map((library) => library.get(id).playedAt),
];

test.each(["hint", "peek", "resign"])("a %s leaves the date on every device", async (entry) => {
  const { library, device, id } = await startGame(world, [FIRST]);
  const other = await world.open();
  const { playedAt } = library.get(id);
  device.clockErrorMs = 2 * DAY_MS;
  library.append(id, [entry], 0);
  expect(library.get(id).playedAt).toBe(playedAt);
  await world.pass();
  expect(other.library.get(id).log).toEqual([FIRST, entry]);
  expect(lastPlayedEverywhere(id, device, library, other.library)).toEqual(Array(3).fill(playedAt));
});

test.each([SECOND, "undo"])("%s changes the date on every device", async (entry) => {
  const { library, device, id } = await startGame(world, [FIRST]);
  const other = await world.open();
  device.clockErrorMs = 2 * DAY_MS;
  const now = world.time.now + device.clockErrorMs;
  library.append(id, [entry], 0);
  await world.pass();
  expect(lastPlayedEverywhere(id, device, library, other.library)).toEqual(Array(3).fill(now));
});

test("looking at a game that has ended adds nothing to its time", async () => {
  const { library, id } = await startGame(world, [FIRST]);
  library.append(id, ["resign"], 5000);
  library.append(id, ["peek"], 9000);
  library.append(id, [], 9000);
  expect(library.get(id).elapsedMs).toBe(5000);
});

test("carrying a game over does not change when it was last played", async () => {
  const { library, id } = await startGame(world, [FIRST]);
  expect(library.carryOver(id).playedAt).toBe(library.get(id).playedAt);
});
