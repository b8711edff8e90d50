import { beforeEach, expect, test, vi } from "vitest";
import { game } from "../stats/games";

const KEY = "northlight.analysed";
const reviewGame = vi.hoisted(() => vi.fn());
vi.mock("../../src/game/searches", () => ({ searches: { reviewGame }, startPosition: () => null }));

const row = (mark, kind, loss) => ({ mark, reason: kind && { kind }, loss });
const REVIEW = {
  accuracy: 81,
  rows: [
    row(null, null, 0),
    row("slip", "buries", 0.1),
    row(null, "misses", 0.01),
    row("mistake", "strands", 0.3),
  ],
};
const library = { get: (id: string) => ({ id }) };
const played = (deal: number, log = ["t1-f"]) => ({ ...game(deal, { deal }), log });

let storage: Map<string, string>;

beforeEach(() => {
  storage = new Map();
  reviewGame.mockReset().mockResolvedValue(REVIEW);
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => storage.get(key) ?? null,
    setItem: (key: string, value: string) => storage.set(key, value),
  });
});

/** Imports the module afresh, as a newly loaded page does. */
function loadPage() {
  vi.resetModules();
  return import("../../src/game/analysed-games");
}

test("a game is reviewed once, and its figures outlast a reload", async () => {
  const analysed = await (await loadPage()).analyseGame(library, played(1));
  expect(analysed).toEqual({
    accuracy: 81,
    mistakeCount: 2,
    mistakes: [
      { moveIndex: 3, kind: "strands", mark: "mistake", loss: 0.3 },
      { moveIndex: 1, kind: "buries", mark: "slip", loss: 0.1 },
    ],
  });
  expect(await (await loadPage()).analyseGame(library, played(1))).toEqual(analysed);
  expect(reviewGame).toHaveBeenCalledTimes(1);
});

test("a changed log is not found, unless only help or giving up was added at its end", async () => {
  const { analyseGame, cachedAnalysis } = await loadPage();
  await analyseGame(library, played(1));
  for (const log of [["t2-f"], ["t1-f", "undo"], ["hint", "t1-f"], ["t1-f", "t2-f"]]) {
    expect(cachedAnalysis(played(1, log))).toBeUndefined();
  }
  expect(cachedAnalysis(played(2))).toBeUndefined();
  expect(cachedAnalysis(played(1, ["t1-f", "resign", "hint"]))).toBeDefined();
});

test("a full cache drops the game that was analysed first", async () => {
  const { analyseGames, cachedAnalysis, MAX_ANALYSED_GAMES } = await loadPage();
  const games = Array.from({ length: MAX_ANALYSED_GAMES + 1 }, (_, index) => played(index + 1));
  expect(await analyseGames(library, games)).toHaveLength(games.length);
  expect(games.filter((each) => !cachedAnalysis(each))).toEqual([games[0]]);
  expect(JSON.parse(storage.get(KEY)).games).toHaveLength(MAX_ANALYSED_GAMES);
});

test.each([
  ["of another version", (text) => text.replace(/"analysisVersion":\d+/, '"analysisVersion":-1')],
  ["with a damaged entry", (text) => text.replace('"mistakes":[', '"mistakes":[null,')],
  ["with an unknown kind", (text) => text.replace("strands", "other")],
  ["with no list", (text) => JSON.stringify({ ...JSON.parse(text), games: null })],
  ["that is cut short", (text) => text.slice(0, 40)],
])("a cache %s is made again", async (_, damage) => {
  await (await loadPage()).analyseGame(library, played(1));
  const sound = storage.get(KEY);
  storage.set(KEY, damage(sound));
  await (await loadPage()).analyseGame(library, played(1));
  expect(reviewGame).toHaveBeenCalledTimes(2);
  expect(storage.get(KEY)).toBe(sound);
});

test("a game that was deleted during its review leaves nothing behind", async () => {
  await (await loadPage()).analyseGame({ get: () => undefined }, played(1));
  expect(storage.size).toBe(0);
});
