import { describe, expect, test } from "vitest";
import vectors from "../../../tests/vectors/stats.json";
import { dailyStreak, gamesByDay } from "../../src/features/daily/progress";
import { recordsSetBy } from "../../src/features/win/new-records";
import { computeStatistics, countedGames, filterByScope } from "../../src/game/statistics";
import { formatPercent } from "../../src/ui/format";
import { game, gamesWithResults } from "./games";

const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

describe.each(vectors.cases)("$name", (vector) => {
  const games = vector.games.map((each) => game(each.id, each));

  test.each([
    ["as listed", games],
    ["in reverse", games.toReversed()],
  ])("%s", (_, ordered) => {
    const counted = countedGames(ordered, vector.since ?? null);
    for (const [scope, expected] of Object.entries(vector.figures)) {
      const [variant, deals] = scope.split("/");
      const figures = Object.entries(computeStatistics(filterByScope(counted, { variant, deals })));
      const found = Object.fromEntries(figures.map(([name, value]) => [snakeCase(name), value]));
      expect(found, scope).toMatchObject(expected);
    }
    if (vector.daily) expect(dailyStreak(gamesByDay(ordered), vector.today)).toEqual(vector.daily);
  });
});

describe("new records", () => {
  const recordsAfter = (letters: string, fields = {}) => {
    const latest = game(99, fields);
    return recordsSetBy(latest, [...gamesWithResults(letters), latest]);
  };

  test("a first win is only that", () =>
    expect(recordsAfter("LL")).toEqual(["First win in Yukon"]));

  test("equalling a record is not breaking it", () => expect(recordsAfter("WL")).toEqual([]));

  test("each record broken is named", () =>
    expect(recordsAfter("W", { elapsed_ms: 60_000, score: 630, moves: 99 })).toEqual([
      "Best time",
      "Best score",
      "Fewest moves",
      "Most wins in a row",
    ]));

  test("the solver's help and an absurd clock set none", () => {
    expect(recordsAfter("W", { elapsed_ms: 60_000, moves: 99, peeks: 1 })).toEqual([]);
    expect(recordsAfter("WL", { elapsed_ms: 5 })).toEqual([]);
  });

  test("a game from before a reset sets none", () =>
    expect(recordsSetBy(game(99), gamesWithResults("L"))).toEqual([]));
});

test("only none reads as 0%, and only all as 100%", () =>
  expect([null, 0, 0.001, 0.355, 0.999, 1].map(formatPercent).join(" ")).toBe(
    "– 0% <1% 36% 99% 100%",
  ));
