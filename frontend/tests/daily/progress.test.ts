import { afterEach, expect, test, vi } from "vitest";
import { dailyLines, wholeDayLines } from "../../src/features/daily/message-texts";
import { dailyStreak, gamesByDay, statusOfDay } from "../../src/features/daily/progress";
import { loadCachedDailies } from "../../src/game/dailies/cache";
import { nextDailyVariant } from "../../src/game/dailies/next";
import { setSiteName } from "../../src/language/site-name";
import { game } from "../stats/games";

setSiteName("Aurora");
afterEach(() => vi.unstubAllGlobals());

const DATE = "2026-03-02";
const daily = (id: number, fields = {}) => game(id, { kind: "daily", date: DATE, ...fields });
const statusAfter = (...games) => statusOfDay(gamesByDay(games).get(DATE));

test("a day has the status of its best game", () => {
  const started = daily(1, { status: "playing" });
  const late = daily(2, { kind: "archive", variant: "double" });
  expect(statusAfter(daily(1, { status: "playing", played: false }), game(2))).toBe("unplayed");
  expect(statusAfter(started)).toBe("started");
  expect(statusAfter(late, started)).toBe("late");
  expect(statusAfter(late, daily(3, { variant: "russian" }), started)).toBe("won");
});

test("winning tomorrow's deal before today's does not hide the running streak", () => {
  const won = ["01", "02", "04"].map((day, id) => daily(id, { date: `2026-03-${day}` }));
  expect(dailyStreak(gamesByDay(won), "2026-03-03")).toEqual({ current: 2, best: 2 });
});

test("of two wins of one daily the first is the result, in whatever order they arrive", () => {
  const [first, second] = [daily(1), daily(2)];
  expect(gamesByDay([first, second]).get(DATE).yukon).toBe(first);
  expect(gamesByDay([second, first]).get(DATE).yukon).toBe(first);
});

test("a result tells how it went, and nothing of the deal", () => {
  const games = [daily(1), daily(2, { date: "2026-03-01" })];
  expect(dailyLines(games[0], games, DATE)).toEqual([
    "Aurora daily, 2 March 2026",
    "Yukon (Classic) won: 5:00 · 100 moves",
    "✨ No undos, no hints",
    "🔥 2-day streak",
  ]);
});

test("a shared result says if the win was late, and what help it had", () => {
  const won = daily(1, { kind: "archive", hints: 30, undos: 1, peeks: 1 });
  expect(dailyLines(won, [won], "2026-03-05")).toEqual([
    "Aurora daily, 2 March 2026",
    "Yukon (Classic) won late: 100 moves",
    "Help used: 30 hints, 1 undo, face-down cards seen",
  ]);
});

test("three wins of one date make one result, which states the help of each", () => {
  const games = [
    daily(1, { variant: "double", undos: 2 }),
    daily(2, { variant: "russian", hints: 3 }),
    daily(3),
  ];
  expect(wholeDayLines(DATE, games, DATE)).toEqual([
    "Aurora daily, 2 March 2026",
    "⭐ All three won",
    "Yukon (Classic) won: 5:00 · 100 moves · no hints",
    "Russian won: 5:00 · 100 moves · 3 hints",
    "Double Yukon won: 5:00 · 100 moves · no hints, 2 undos",
  ]);
});

test("the next daily is the first of the date's that is not won", () => {
  const [yukon, russian, double] = ["yukon", "russian", "double"].map((variant, id) =>
    daily(id, { variant }),
  );
  const begun = daily(4, { variant: "russian", status: "playing" });
  const yesterday = daily(5, { date: "2026-03-01" });
  expect(nextDailyVariant([russian, yesterday], DATE)).toBe("yukon");
  expect(nextDailyVariant([yukon, begun], DATE)).toBe("russian");
  expect(nextDailyVariant([yukon, russian, double], DATE)).toBeUndefined();
});

const STORED_BY_1_0 =
  '{"version":1,"days":{"2026-03-02":{"yukon":{"deal":11,"difficulty":"easy"},' +
  '"russian":{"deal":22,"difficulty":"easy"},"double":{"deal":33,"difficulty":"medium"}}}}';

test("deals stored by the first release still open", () => {
  vi.stubGlobal("localStorage", { getItem: () => STORED_BY_1_0 });
  expect(loadCachedDailies()[DATE].double).toEqual({ deal: 33, difficulty: "medium" });
});

test.each([null, "{", "null", '{"version":1}', '{"version":1,"days":{"2026-03-02":{"yukon":1}}}'])(
  "stored deals that read %s are as good as none",
  (stored) => {
    vi.stubGlobal("localStorage", { getItem: () => stored });
    expect(loadCachedDailies()).toEqual({});
  },
);
