/** The review's sentences and its graph must quote the same chances. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { makeCard, SUITS } from "../../src/engine";
import { graphOf } from "../../src/features/review/graph";
import { effectText, faultText } from "../../src/features/review/messages";
import { summaryText } from "../../src/features/review/summary";
import type { GameReview, ReviewRow } from "../../src/search";
import { formatPercent } from "../../src/ui/format";

const RUNS = { seed: 21, numRuns: 200 };
const JACK_OF_DIAMONDS = makeCard(11, SUITS.indexOf("D"));

/** In whole percentages: the first chance, then each move's loss and the chance after its card. */
function reviewOf(first: number, moves: readonly (readonly [number, number | null])[]): GameReview {
  let percent = first;
  const rows = moves.map(([lost, afterCard]): ReviewRow => {
    const [before, after] = [percent, Math.max(0, percent - lost)];
    const loss = (before - after) / 100;
    percent = afterCard ?? after;
    return {
      chance: before / 100,
      after: after / 100,
      loss,
      turned: afterCard === null ? null : JACK_OF_DIAMONDS,
      luck: (percent - after) / 100,
      mark: loss >= 0.15 ? "mistake" : loss >= 0.07 ? "slip" : null,
      hasLuckFromUndo: false,
      better: null,
      reason: null,
      isHelped: false,
      isChoice: true,
    };
  });
  return { rows, end: percent / 100, accuracy: null, costliest: [] };
}

const anyMove = fc.tuple(fc.oneof(fc.constant(0), fc.nat(40)), fc.option(fc.nat(100), { freq: 2 }));
const anyReview = fc
  .tuple(fc.nat(100), fc.array(anyMove, { minLength: 1, maxLength: 20 }))
  .map(([first, moves]) => reviewOf(first, moves));

const pointsOf = (path: string) =>
  [...path.matchAll(/[ML]([\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => ({
    x: Number(x),
    chance: Math.abs(Number(y)),
  }));

test("every chance in a sentence is one that the graph passes through, within its scale", () => {
  fc.assert(
    fc.property(anyReview, (review) => {
      const { line, top } = graphOf(review);
      const points = pointsOf(line);
      const drawn = points.map(({ chance }) => formatPercent(chance));
      const remarks = review.rows.flatMap((row) => Object.values(effectText(row)));
      const quoted = [summaryText(review, false), ...remarks].join(" ").match(/<?\d+%/g) ?? [];
      expect(quoted.filter((figure) => !drawn.includes(figure))).toEqual([]);
      expect(points.at(-1)).toEqual({ x: review.rows.length, chance: review.end });
      expect(Math.max(...points.map(({ chance }) => chance))).toBeLessThanOrEqual(top);
    }),
    RUNS,
  );
});

test("the summary blames luck only if no move cost as much, and counts every mistake", () => {
  fc.assert(
    fc.property(anyReview, fc.boolean(), (review, isWon) => {
      const text = summaryText(review, isWon);
      const worstMove = Math.max(...review.rows.map(({ loss }) => loss));
      const worstCard = Math.max(...review.rows.map(({ luck }) => -luck));
      if (text.includes("bad luck")) expect(worstCard).toBeGreaterThanOrEqual(worstMove);
      const mistakes = review.rows.filter(({ mark }) => mark === "mistake").length;
      expect(Number(/(\d+) mistake/.exec(text)?.[1] ?? 0)).toBe(mistakes);
    }),
    RUNS,
  );
});

test("a bad card is named, with the chance before and after it", () => {
  const [row] = reviewOf(63, [[0, 35]]).rows;
  expect(effectText(row as ReviewRow)).toEqual({
    byMove: "",
    byCard: "The Jack of diamonds was a bad card to turn up. Your chance fell from 63% to 35%.",
  });
});

test("a reason tells the moved card's twin from it", () => {
  const card = { card: JACK_OF_DIAMONDS, isOther: true, isFaceDown: false };
  expect(faultText({ kind: "blocks", card })).toContain("the other Jack of diamonds");
});

test("moves that change nothing add nothing to the graph", () => {
  const wandering = reviewOf(50, Array(20_000).fill([0, null]));
  expect(pointsOf(graphOf(wandering).line).length).toBeLessThan(10);
});
