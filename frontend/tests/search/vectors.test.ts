/** The searches against the verdicts of the server's plain exhaustive search. */
import { describe, expect, test } from "vitest";
import { isWon, play, VARIANTS, withoutTakeBacks } from "../../src/engine";
import { SearchBoard } from "../../src/search/core/board";
import { Reachability } from "../../src/search/core/reachability";
import { toMove } from "../../src/search/core/steps";
import { HintPlanner } from "../../src/search/hints/planner";
import { LossProver } from "../../src/search/solver/loss-prover";
import { FULL_BUDGET, Solver } from "../../src/search/solver/solver";
import { neverYield } from "../../src/search/time-slicing";
import { fullViewOf, viewOf } from "../../src/search/view";
import { latePositions } from "./late-positions";
import { canProgress, testRandom } from "./positions";

const solver = new Solver();
const planner = new HintPlanner(solver);

const usualVariants = Object.values(VARIANTS);
const variants = [...new Set([...usualVariants, ...usualVariants.map(withoutTakeBacks)])];

describe.each(variants)("on late positions of $key, take-backs: $allowsTakeBack", (variant) => {
  const cases = latePositions(variant);

  test("the solver gives every verdict, and the engine accepts its wins", async () => {
    for (const { position, winnable, name } of cases) {
      const { verdict, line } = await solver.solve(
        fullViewOf(position),
        [],
        FULL_BUDGET,
        neverYield,
      );
      expect(verdict, name).toBe(winnable ? "winnable" : "unwinnable");
      expect(isWon(line.map(toMove).reduce(play, position)), name).toBe(winnable);
      if (!winnable) continue;
      const shortLine = solver.shortenLine(fullViewOf(position), [], line);
      expect(isWon(shortLine.map(toMove).reduce(play, position)), name).toBe(true);
    }
  });

  test("a dead end is named just where no card can turn over and nothing wins", async () => {
    let deadEnds = 0;
    for (const { position, winnable, name } of cases) {
      const { kind } = await planner.checkEnding(viewOf(position));
      expect(kind, name).not.toBe(winnable ? "stuck" : "finish");
      const progresses = winnable || canProgress(position, 100);
      if (progresses !== undefined) expect(kind === "stuck", name).toBe(!progresses);
      if (kind === "stuck") deadEnds++;
    }
    expect(deadEnds).toBeGreaterThan(0);
  });

  test("no proof calls a winnable one lost, however many of its cards are unseen", () => {
    const [board, reachability, random] = [new SearchBoard(), new Reachability(), testRandom(1949)];
    const prover = new LossProver(board);
    for (const { position, name } of cases.filter(({ winnable }) => winnable)) {
      const some = position.columns.map(({ down }) => random(down + 1));
      for (const view of [viewOf(position), viewOf(position, some), fullViewOf(position)]) {
        expect(reachability.isLost(board.load(view)), name).toBe(false);
        expect(prover.proveWithUnlimitedGroups(30, 200), name).not.toBe("lost");
      }
    }
  });
});
