import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import {
  filterByResult,
  groupByDay,
  historyOf,
  monthsOf,
} from "../../src/features/history/listing";
import { resultText } from "../../src/features/history/result-text";
import { toChartGame } from "../../src/features/stats/chart-games";
import { activity, timeHistogram, winTrend } from "../../src/features/stats/series";
import { addDays, localDay } from "../../src/ui/dates";
import { game, gamesWithResults } from "./games";

afterEach(() => vi.unstubAllEnvs());

const at = (id: number, time: string, fields = {}) =>
  game(id, { started_at: Date.parse(time), ...fields });

test("a trend needs a hundred games, and no point of it rests on fewer than fifty", () => {
  const games = gamesWithResults("L".repeat(50) + "W".repeat(50)).map(toChartGame);
  expect(winTrend(games.slice(1)).points).toEqual([]);
  const { span, points } = winTrend(games);
  expect(span).toBe(50);
  expect(points[0]).toMatchObject({ game: 50, rate: 0 });
  for (const point of points) expect(point.rate).toBe((point.game - 50) / 50);
});

test("a trend is short, and ends on the win rate of the latest games", () => {
  const letters = fc.string({ unit: fc.constantFrom(..."WLO"), minLength: 100, size: "large" });
  const holds = (text: string) => {
    const { span, points } = winTrend(gamesWithResults(text).map(toChartGame));
    expect(points.length).toBeLessThanOrEqual(48);
    expect(points.at(-1).rate).toBe(text.slice(-span).replace(/[LO]/g, "").length / span);
  };
  fc.assert(fc.property(letters, holds), { seed: 1, numRuns: 30 });
});

test("one very long win goes in the last bar, and leaves the scale alone", () => {
  const minutes = [3, 3.5, 4, 4, 5, 5, 6, 7, 8, 9, 600];
  const games = minutes.map((each, id) => game(id, { elapsed_ms: each * 60_000 }));
  expect(timeHistogram(games.map(toChartGame))).toEqual({
    barMinutes: 1,
    bars: [0, 0, 0, 2, 2, 2, 1, 1, 1, 1, 0, 1],
    medianMs: 300_000,
  });
});

test("a histogram needs two wins, not counting helped ones and absurd times", () => {
  const games = [game(1, { status: "lost" }), game(2, { peeks: 1 }), game(3, { elapsed_ms: 1 })];
  expect(timeHistogram([...games, game(4)].map(toChartGame))).toBeNull();
  expect(timeHistogram([...games, game(4), game(5)].map(toChartGame))).not.toBeNull();
});

test("activity runs from a Monday to today, by the device's calendar", () => {
  vi.stubEnv("TZ", "Pacific/Kiritimati");
  const games = [
    at(1, "2026-03-01T09:59Z"),
    at(2, "2026-03-01T10:00Z"),
    at(3, "2026-03-03T12:00Z", { status: "lost" }),
    at(4, "2030-01-01T00:00Z"),
  ];
  expect(activity(games.map(toChartGame), "2026-03-04", 1)).toEqual([
    { day: "2026-03-02", played: 1, won: 1 },
    { day: "2026-03-03", played: 0, won: 0 },
    { day: "2026-03-04", played: 1, won: 0 },
  ]);
});

test.each(["Europe/London", "America/Santiago", "Australia/Lord_Howe"])(
  "activity puts each game on its local day through the changes of the clocks in %s",
  (zone) => {
    vi.stubEnv("TZ", zone);
    for (const today of ["2026-01-15", "2026-07-15"]) {
      const first = Date.parse(addDays(today, -370));
      const halfHours = Array.from({ length: 48 * 373 }, (_, index) => first + index * 1_800_000);
      const expected = new Map<string, number>();
      for (const day of halfHours.map(localDay)) expected.set(day, (expected.get(day) ?? 0) + 1);
      const model = toChartGame(game(1));
      const days = activity(
        halfHours.map((playedAt) => ({ ...model, playedAt })),
        today,
        52,
      );
      expect(days.map(({ played }) => played)).toEqual(days.map(({ day }) => expected.get(day)));
    }
  },
);

test("the history is newest first, without untouched deals or games carried over", () => {
  const games = [
    game(1),
    game(2, { played: false }),
    game(3, { status: "playing" }),
    game(4, { continues: 3 }),
  ];
  expect(historyOf(games)).toEqual([games[3], games[0]]);
});

test("a game that was given up, or left at a dead end, is listed among the lost", () => {
  const games = gamesWithResults("WLROO");
  const checks = { isDeadEnd: (each) => each === games[3], firstUnchecked: undefined };
  expect(filterByResult(games, "lost", checks)).toEqual(games.slice(1, 4));
  expect(filterByResult(games, "playing", checks)).toEqual(games.slice(4));
  expect(resultText(games[3], true)).toMatch(/^No way forward · /);
  expect(resultText(games[4], false)).toMatch(/^Unfinished · /);
});

test("a list of results stops at the first game whose result is not known yet", () => {
  const games = gamesWithResults("ROR");
  const checks = { isDeadEnd: () => undefined, firstUnchecked: games[1] };
  expect(filterByResult(games, "lost", checks)).toEqual([games[0]]);
  expect(filterByResult(games, "playing", checks)).toEqual([]);
});

test("a daily that was won after its day is called won late", () => {
  expect(resultText(game(1, { kind: "archive", date: "2026-03-02" }))).toMatch(/^Won late · /);
  expect(resultText(game(1, { kind: "daily", date: "2026-03-02" }))).toMatch(/^Won · /);
});

test("the history's days and months are the device's", () => {
  vi.stubEnv("TZ", "Pacific/Pago_Pago");
  const times = [
    "2026-04-01T11:00Z",
    "2026-04-01T10:59Z",
    "2026-03-31T11:00Z",
    "2026-01-05T00:00Z",
  ];
  const games = times.map((time, id) => at(id, time));
  expect(groupByDay(games).map(([day, played]) => [day, played.length])).toEqual([
    ["2026-04-01", 1],
    ["2026-03-31", 2],
    ["2026-01-04", 1],
  ]);
  expect(monthsOf(games)).toEqual([
    ["2026-04-01", 0],
    ["2026-03-01", 1],
    ["2026-01-01", 3],
  ]);
});
