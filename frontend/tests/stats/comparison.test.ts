import fc from "fast-check";
import { expect, test } from "vitest";
import { commonestMistake } from "../../src/features/stats/commonest-mistake";
import {
  answerOf,
  comparePeriods,
  mostPlayedVariant,
  periodsOf,
} from "../../src/features/stats/comparison";
import { seededRandom } from "../../src/search/random";
import { game, gamesWithResults } from "./games";

/** Compares 60 games. `describe` gives each one's accuracy, its mistakes and any other fields. */
function compare(describe: (isRecent: boolean, index: number) => object) {
  const analyses = new Map();
  for (let index = 0; index < 60; index++) {
    const { accuracy = 90, mistakeCount = 0, ...fields } = describe(index >= 30, index);
    analyses.set(game(index + 1, fields), { accuracy, mistakeCount, mistakes: [] });
  }
  return comparePeriods(periodsOf([...analyses.keys()]), analyses);
}

test("the variant played most is taken from the latest games, and a tie goes to the last", () => {
  const of = (variant: string, length: number) =>
    Array.from({ length }, () => game(1, { variant }));
  expect(mostPlayedVariant([])).toBeUndefined();
  expect(mostPlayedVariant([...of("russian", 3), ...of("yukon", 2)])).toBe("russian");
  expect(mostPlayedVariant([...of("russian", 2), ...of("alaska", 2)])).toBe("alaska");
  expect(mostPlayedVariant([...of("yukon", 900), ...of("russian", 101)])).toBe("russian");
});

test.each([
  [19, 0, 19],
  [20, 10, 10],
  [45, 22, 22],
  [100, 30, 30],
])("%i games give periods of %i and %i", (count, earlierLength, recentLength) => {
  const games = gamesWithResults("W".repeat(count));
  const { earlier, recent } = periodsOf(games);
  expect([earlier.length, recent.length]).toEqual([earlierLength, recentLength]);
  expect([...earlier, ...recent]).toEqual(games.slice(-earlierLength - recentLength));
});

test("the game still being played is left out, and one that was left behind is not", () => {
  const games = gamesWithResults("WOWO");
  expect(periodsOf(games).recent).toEqual(games.slice(0, 3));
});

test.each([
  ["accuracy", (isGood, index) => ({ accuracy: (isGood ? 90 : 84) + (index % 10) })],
  ["mistakes", (isGood, index) => ({ mistakeCount: (isGood ? 0 : 1) + (index % 3) })],
  ["wins", (isGood, index) => ({ hints: Number(index % (isGood ? 5 : 1) === 0) })],
  ["time", (isGood, index) => ({ elapsed_ms: (isGood ? 200_000 : 300_000) + 1000 * index })],
])("a clear change in %s is called better one way and worse the other", (measure, describe) => {
  const improved = compare(describe);
  const declined = compare((isRecent, index) => describe(!isRecent, index));
  expect([improved[measure].change, answerOf(improved)]).toEqual(["better", "better"]);
  expect([declined[measure].change, answerOf(declined)]).toEqual(["worse", "worse"]);
});

test("more accurate but slower is a mixed answer", () => {
  const comparison = compare((isRecent) => (isRecent ? { accuracy: 95, elapsed_ms: 900_000 } : {}));
  expect(answerOf(comparison)).toBe("mixed");
});

test("an unchanged player gets a verdict at most once in ten, over all four measures", () => {
  const random = seededRandom(1);
  const answers = Array.from({ length: 1000 }, () =>
    answerOf(
      compare(() => ({
        accuracy: 100 - random(6) * random(8),
        mistakeCount: random(2) * random(4),
        status: random(2) ? "won" : "resigned",
        elapsed_ms: 120_000 + random(500) * random(2000),
      })),
    ),
  );
  expect(answers.filter((answer) => answer !== "unclear").length).toBeLessThanOrEqual(100);
});

test("one freak game brings no verdict", () => {
  const holds = (freak: number, accuracy: number, mistakeCount: number, elapsed_ms: number) => {
    const comparison = compare((_, index) =>
      index === freak ? { accuracy, mistakeCount, elapsed_ms } : {},
    );
    expect(answerOf(comparison)).toBe("unclear");
  };
  fc.assert(fc.property(fc.nat(59), fc.nat(100), fc.nat(50), fc.nat(86_400_000), holds), {
    seed: 1,
  });
});

test("a difference that the rounded figures would hide gets no verdict", () => {
  const { accuracy } = compare((isRecent, index) => ({
    accuracy: isRecent || index % 3 > 0 ? 100 : 99,
  }));
  expect(accuracy.change).toBe("unclear");
});

test("turning to hints improves neither accuracy nor mistakes", () => {
  const comparison = compare((isRecent) =>
    isRecent ? { accuracy: null, hints: 80 } : { accuracy: 70, mistakeCount: 2 },
  );
  expect(comparison.accuracy).toEqual({ earlier: 70, recent: null, change: "too few games" });
  expect(comparison.mistakes).toEqual({ earlier: 2, recent: null, change: "too few games" });
  expect(comparison.wins).toEqual({ earlier: 1, recent: 0, change: "worse" });
});

test("winning quickly by following hints is not getting better", () => {
  const comparison = compare((isRecent) =>
    isRecent ? { accuracy: null, hints: 25, elapsed_ms: 100_000 } : { hints: 2 },
  );
  expect(comparison.time).toEqual({ earlier: 300_000, recent: null, change: "too few games" });
  expect(answerOf(comparison)).toBe("unclear");
});

test("the commonest mistake is counted in the games that have an accuracy", () => {
  const games = gamesWithResults("WRRW");
  const buries = { kind: "buries", loss: 0.9 };
  const costlier = { kind: "strands", loss: 0.2 };
  const analysed = [
    { accuracy: 80, mistakes: [buries, { kind: "strands", loss: 0.1 }] },
    { accuracy: 80, mistakes: [costlier] },
    { accuracy: null, mistakes: [buries, buries] },
    { accuracy: 100, mistakes: [] },
  ];
  const analyses = new Map(games.map((each, index) => [each, analysed[index]]));
  expect(commonestMistake(games, analyses)).toEqual({
    kind: "strands",
    count: 2,
    example: { game: games[1], mistake: costlier },
    games: games.slice(0, 2),
  });
  expect(commonestMistake(games.slice(0, 1), analyses).kind).toBe("buries");
  expect(commonestMistake(games.slice(2), analyses)).toBeUndefined();
});
