import { beforeEach, describe, expect, test, vi } from "vitest";
import { VARIANT_KEYS, VARIANTS } from "../../src/engine";
import { readChallenge, writeChallenge } from "../../src/game/challenge-code";
import { dealPath } from "../../src/game/links";
import { resultOf } from "../../src/game/result";
import { createDispatcher } from "../../src/search/dispatcher";
import { withLog } from "../../src/sync/core/record";
import { isWinningLine, knownWin, savedWin, walkWithoutLoops, wanderingWin } from "./wins";

const stored = new Map<string, string>();
const page = new EventTarget();
vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
vi.stubGlobal("localStorage", {
  getItem: (key: string) => stored.get(key) ?? null,
  setItem: (key: string, value: string) => stored.set(key, value),
});
// These modules read the storage as they load.
const { challengePath } = await import("../../src/game/challenge-link");
const { friendChallenge, gameToCompare, countedDailyWin } = await import(
  "../../src/game/challenges"
);
const { shortestKnownWin } = await import("../../src/game/par");
const { challengesAt, receiveChallenge } = await import("../../src/game/received-challenges");

function store(text: string): void {
  stored.set("northlight.challenges", text);
  page.dispatchEvent(Object.assign(new Event("storage"), { key: null }));
}
beforeEach(() => store("{}"));

const runSearch = createDispatcher();
const withoutDetours = (start, line) => runSearch("withoutDetours", { start, line });
const ORIGIN = "https://solitaire.a-rather-long-name-for-a-site.example.org";
const YUKON = knownWin("yukon");

describe("a win's link", () => {
  test.each(VARIANT_KEYS)("holds an ordinary win of %s whole, with no search", async (variant) => {
    const win = knownWin(variant);
    const search = vi.fn();
    const path = await challengePath(savedWin(win, ["hint"]), ORIGIN, search);
    const { line, result } = readChallenge(win, path.split("#")[1]);
    expect([line, result.hints]).toEqual([win.line, 1]);
    expect(search).not.toHaveBeenCalled();
    if (VARIANTS[variant].decks === 1) expect((ORIGIN + path).length).toBeLessThan(300);
  });

  test.each([150, 250, 350, 900, 3000])(
    "stays under 300 characters, and true, with %i moves of wandering",
    async (extraMoves) => {
      const win = wanderingWin("yukon", extraMoves, extraMoves);
      expect(win.line).toHaveLength(YUKON.line.length + extraMoves);
      const path = await challengePath(savedWin(win), ORIGIN, withoutDetours);
      expect((ORIGIN + path).length).toBeLessThan(300);
      const { line, result } = readChallenge(win, path.split("#")[1]);
      expect(result.moves).toBe(win.line.length);
      expect(isWinningLine(win.start, line)).toBe(true);
    },
  );

  test("holds a win that wandered far without ever repeating a position", async () => {
    const walk = walkWithoutLoops("yukon", 1, 600);
    const { lastWinnableLine } = await runSearch("analyse", { start: YUKON.start, line: walk });
    const won = savedWin({ ...YUKON, line: [...walk, ...lastWinnableLine] });
    expect(won.summary.moves).toBeGreaterThan(600);
    const path = await challengePath(won, ORIGIN, withoutDetours);
    expect((ORIGIN + path).length).toBeLessThan(300);
    expect(readChallenge(YUKON, path.split("#")[1]).result.moves).toBe(won.summary.moves);
  });

  test("leads to the plain deal if a long win cannot be shortened", async () => {
    const won = savedWin(wanderingWin("yukon", 1, 900));
    expect(await challengePath(won, ORIGIN, async (_, line) => line)).toBe(dealPath(won));
  });
});

describe("the challenge for a deal", () => {
  const mine = savedWin(YUKON);
  const path = dealPath(mine);
  const codeOf = (won) => writeChallenge(won, { result: resultOf(won), line: YUKON.line });
  const theirs = codeOf({ ...mine, elapsedMs: 123_456 });
  const unplayed = withLog({ ...mine, id: "another" }, []);

  test("is not replaced by a damaged link or by the player's own", () => {
    for (const code of [theirs, theirs.slice(0, -5), codeOf(mine)]) receiveChallenge(path, code);
    expect(friendChallenge(mine, [mine]).result.elapsedMs).toBe(123_456);
    expect(challengesAt(path).map(({ isNew }) => isNew)).toEqual([true, false, false]);
  });

  test("is the one that was opened last, and each is stored once", () => {
    const other = codeOf({ ...mine, elapsedMs: 99_000 });
    for (const code of [theirs, other, theirs]) receiveChallenge(path, code);
    expect(challengesAt(path).map(({ code }) => code)).toEqual([theirs, other]);
  });

  test("is stored under a version, with the latest 200 kept", () => {
    for (let deal = 1; deal <= 201; deal++) receiveChallenge(`/play/yukon/${deal}`, "1");
    const { version, received } = JSON.parse(stored.get("northlight.challenges"));
    expect([version, received.length, received.at(-1).path]).toEqual([1, 200, "/play/yukon/2"]);
  });

  test("opens as release 1.2 stored it", () => {
    store(
      `{"version":1,"received":[{"path":"${path}","code":"${theirs}","isNew":false,"lossShownAt":-1}]}`,
    );
    expect(friendChallenge(mine, []).result.moves).toBe(YUKON.line.length);
  });

  test.each([
    "{",
    '{"received":null}',
    '{"received":{}}',
    `{"received":[null,{"path":"${path}"}]}`,
  ])("is absent if the storage reads %s", (text) => {
    store(text);
    expect(friendChallenge(mine, [])).toBeUndefined();
  });

  test("is compared with an earlier win until the deal is played again", () => {
    const begun = withLog(unplayed, mine.log.slice(0, 1));
    expect(gameToCompare(unplayed, [mine, unplayed])).toBe(mine);
    expect(gameToCompare(begun, [mine, begun])).toBe(begun);
  });

  test("a daily that is won again is still shared by its first win", () => {
    const first = { ...mine, kind: "daily", date: "2026-03-02" };
    const again = {
      ...first,
      id: "again",
      startedAt: first.playedAt + 1,
      playedAt: first.playedAt + 9,
    };
    expect(countedDailyWin(again, [first, again])).toBe(first);
    expect(countedDailyWin(unplayed, [mine, unplayed])).toBeUndefined();
  });

  test("lowers the par, as the player's own win does", () => {
    const { length } = YUKON.line;
    expect(shortestKnownWin(mine, [unplayed], null)).toBeNull();
    expect(shortestKnownWin(mine, [mine], length - 1)).toBe(length - 1);
    expect(shortestKnownWin(mine, [mine], length + 1)).toBe(length);
    receiveChallenge(path, theirs);
    expect(shortestKnownWin(mine, [], length + 1)).toBe(length);
  });
});

describe("the solver", () => {
  test("gives a deal the same par whatever it has searched before", async () => {
    const par = await createDispatcher()("findPar", YUKON.start);
    await runSearch("findPar", knownWin("russian").start);
    expect(await runSearch("findPar", YUKON.start)).toBe(par);
    expect(par).toBeGreaterThan(52);
    expect(par).toBeLessThanOrEqual(YUKON.line.length);
  });

  test.each(VARIANT_KEYS)("leaves a win of %s when it takes the detours out", async (variant) => {
    const { start, line } = wanderingWin(variant, 7, 200);
    const shortened = await withoutDetours(start, line);
    expect(isWinningLine(start, shortened)).toBe(true);
    expect(shortened.length).toBeLessThanOrEqual(knownWin(variant).line.length);
  });
});
