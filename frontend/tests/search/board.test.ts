import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatEntry, hiddenCount, legalMoves, play, VARIANT_KEYS } from "../../src/engine";
import { SearchBoard } from "../../src/search/core/board";
import { listSteps, MAX_STEPS } from "../../src/search/core/move-generation";
import { Reachability } from "../../src/search/core/reachability";
import { reversed, toMove } from "../../src/search/core/steps";
import { loadWeights } from "../../src/search/evaluation/evaluator";
import { WEIGHTS } from "../../src/search/evaluation/network";
import { tuningOf } from "../../src/search/evaluation/tuning";
import { viewOf } from "../../src/search/view";
import { deals, keyOf, randomLatePosition, randomMove, testRandom } from "./positions";

const [board, other] = [new SearchBoard(), new SearchBoard()];
const SEEDED = { seed: 1949, numRuns: 100 };

describe.each(VARIANT_KEYS)("the search board in %s", (key) => {
  test("makes and unmakes the engine's moves, and misses none from a column", () => {
    const property = fc.property(deals, (seed) => {
      const position = randomLatePosition(key, seed, 2);
      const start = board.load(viewOf(position)).layoutKey();
      const steps = new Int32Array(MAX_STEPS);
      const reached = new Set([keyOf(position)]);
      for (const step of steps.subarray(0, listSteps(board, steps))) {
        const next = play(position, toMove(step));
        reached.add(keyOf(next));
        board.apply(step);
        if (hiddenCount(next) === hiddenCount(position)) {
          other.load(viewOf(next));
          expect([board.layoutKey(), board.hashLow]).toEqual([other.layoutKey(), other.hashLow]);
        }
        board.apply(reversed(step));
        expect(board.layoutKey()).toBe(start);
      }
      const missed = legalMoves(position).filter(
        (move) => move.kind !== "fromFoundation" && !reached.has(keyOf(play(position, move))),
      );
      expect(missed.map(formatEntry)).toEqual([]);
    });
    fc.assert(property, SEEDED);
  });

  test("is never called a dead end where random play goes on to turn a card over", () => {
    const reachability = new Reachability();
    let deadEnds = 0;
    const property = fc.property(deals, (seed) => {
      const random = testRandom(seed);
      let position = randomLatePosition(key, seed, 3);
      let isDeadEnd = false;
      for (let turn = 0; turn < 40 && hiddenCount(position) > 0; turn++) {
        isDeadEnd ||= reachability.isDeadEnd(board.load(viewOf(position)));
        const move = randomMove(position, random);
        if (!move) break;
        const next = play(position, move);
        if (isDeadEnd) expect(hiddenCount(next)).toBe(hiddenCount(position));
        position = next;
      }
      if (isDeadEnd) deadEnds++;
    });
    fc.assert(property, SEEDED);
    expect(deadEnds).toBeGreaterThan(0);
  });
});

test.each(VARIANT_KEYS)("the weights of %s are for exactly the network's inputs", async (key) => {
  expect(await loadWeights(tuningOf(key).weights)).toHaveLength(WEIGHTS);
});
