import { beforeEach, expect, test } from "vitest";
import { SPEC, WIN, World } from "./world";
import type { Tab } from "./world/tab";

const PACE_MS = 8000;

let world: World;
let tab: Tab;
let id: string;

const stored = () => world.serverLogs(tab.device)[0]?.length;
const sends = () => world.requests.filter(({ path }) => path.endsWith("/moves/")).length;

async function playTo(length: number) {
  tab.library.append(id, WIN.line.slice(tab.library.get(id).log.length, length), 1000 * length);
  await world.pass();
}

beforeEach(async () => {
  world = new World();
  world.paceMs = PACE_MS;
  tab = await world.open();
  id = tab.library.create(SPEC).id;
  await playTo(1);
});

test("a first move goes at once, and the next ones together once the delay has passed", async () => {
  expect(stored()).toBe(1);
  for (const length of [2, 3, 4]) await playTo(length);
  expect([stored(), tab.library.sync.state.value]).toEqual([1, "saving"]);
  await world.pass(PACE_MS - 2500);
  expect([stored(), sends(), tab.library.sync.state.value]).toEqual([4, 2, "saved"]);
  await playTo(5);
  expect(stored()).toBe(4);
});

test("steady play does not postpone sending", async () => {
  for (let length = 2; length < 40; length++) {
    await playTo(length);
    expect(length - stored()).toBeLessThanOrEqual(PACE_MS / 1000);
  }
  expect(sends()).toBeLessThan(7);
});

test("a win goes at once, with the moves that were waiting", async () => {
  await playTo(2);
  await playTo(WIN.line.length);
  expect(stored()).toBe(WIN.line.length);
});

test("a new game takes the last one's moves along", async () => {
  await playTo(2);
  tab.library.create(SPEC);
  await world.pass();
  expect(world.serverLogs(tab.device).map((log) => log.length)).toEqual([2, 0]);
});

test("a page that closes sends what it had gathered, in a request that outlives it", async () => {
  await playTo(3);
  tab.close();
  expect(world.requests.at(-1).keepalive).toBe(true);
  await world.pass();
  expect(stored()).toBe(3);
});

test("once the server sets no pace, each move goes at once again", async () => {
  world.paceMs = 0;
  await playTo(2);
  expect(stored()).toBe(2);
});

test("a paced page compares with the server far less often than once a minute", async () => {
  const before = world.requests.length;
  await world.pass(60 * 60_000);
  const comparisons = world.requests.slice(before).filter(({ path }) => path === "sync/").length;
  expect(comparisons).toBeGreaterThan(3);
  expect(comparisons).toBeLessThan(25);
});
