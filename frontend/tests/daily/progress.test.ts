import { afterEach, expect, test, vi } from "vitest";
import { dailyStreak, gamesByDay, statusOfDay } from "../../src/features/daily/progress";
import { resultText } from "../../src/features/daily/result";
import { loadCachedDailies } from "../../src/game/dailies/cache";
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

test("a result tells how it went, and nothing of the deal", () =>
  expect(resultText(daily(1), DATE, 4).split("\n")).toEqual([
    "Aurora daily, 2 March 2026",
    "Yukon (Classic) won: 5:00 · 100 moves",
    "✨ No undos, no hints",
    "🔥 4-day streak",
  ]));

test("a shared result says if the win was late or helped", () =>
  expect(resultText(daily(1, { kind: "archive", peeks: 1 }), DATE, 4).split("\n")).toEqual([
    "Aurora daily, 2 March 2026",
    "Yukon (Classic) won late: 100 moves",
    "With the solver’s help",
  ]));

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
