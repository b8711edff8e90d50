import { describe, expect, test } from "vitest";
import {
  dealPosition,
  formatEntry,
  isWon,
  legalMoves,
  openingOf,
  type Position,
  play,
  VARIANT_KEYS,
  VARIANTS,
} from "../../src/engine";
import { SearchBoard } from "../../src/search/core/board";
import { Reachability } from "../../src/search/core/reachability";
import { HintPlanner } from "../../src/search/hints/planner";
import { viewOf } from "../../src/search/view";
import { bestPlan, canProgress, positionFrom, randomLatePosition } from "./positions";

const planner = new HintPlanner();
const checkEnding = (position: Position) => planner.checkEnding(viewOf(position));

/** Five columns where nothing moves and nothing lands. */
const INERT = ["? 9H", "? 9D", "? JH", "? JD", "? KS"];

describe("no way forward", () => {
  test.each([
    ["a swap between twin parents", ["? 3S 2H", "? 3C"], [0, 0, 0, 2], "t1-t2:1"],
    ["a take-back from a foundation", ["? 4H", "? 6D"], [0, 0, 0, 5], "fS-t2"],
    ["a loaded Ace onto a 2", ["? AH 7D", "? 2S"], [0, 0, 0, 0], "t1-t2:2"],
  ])("is not said when the only way on is %s", async (_, columns, heights, move) => {
    const position = positionFrom("yukon", [...columns, ...INERT], heights);
    expect(legalMoves(position).map(formatEntry)).toEqual([move]);
    expect(await checkEnding(position)).toEqual({ kind: "open" });
    expect((await bestPlan(planner, position))?.moves[0]).toEqual(legalMoves(position)[0]);
  });

  test("is not said on the winning move, or after it", async () => {
    const last = positionFrom("yukon", ["KS", "", "", "", "", "", ""], [13, 13, 13, 12]);
    const move = { kind: "toFoundation", source: 0 } as const;
    expect(await checkEnding(last)).toEqual({ kind: "finish", line: [move] });
    expect(await checkEnding(play(last, move))).toEqual({ kind: "open" });
    expect(await bestPlan(planner, play(last, move))).toBeUndefined();
  });

  test.each([
    ["a card can only go back and forth", ["? 3S 2H", "? 3C", ...INERT]],
    ["a King can only change columns", ["KC", "", "? 9H", "? 9D", "? JH", "? JD", "? 5S"]],
  ])("is said when %s", async (_, columns) => {
    const position = positionFrom("yukon", columns);
    expect(legalMoves(position)).not.toEqual([]);
    expect(await checkEnding(position)).toEqual({ kind: "stuck" });
    expect(await bestPlan(planner, position)).toBeUndefined();
  });
});

describe("Finish game", () => {
  const hearts = (knot: string) =>
    positionFrom("russian", [knot, "KH QH JH TH 9H 8H 7H 6H", "", "", "", "", ""], [13, 13, 2, 13]);

  test("is not offered when all is face up but blocked", async () => {
    expect(await checkEnding(hearts("5H 3H 4H"))).toEqual({ kind: "stuck" });
  });

  test("moves between columns where it must, and no more", async () => {
    const answer = await checkEnding(hearts("3H 5H 4H"));
    const line = answer.kind === "finish" ? answer.line.map(formatEntry) : [];
    expect(line).toEqual(["t1-t2:2", "t1-f", ...Array(10).fill("t2-f")]);
  });

  test("is not offered while a card is face down", async () => {
    const position = positionFrom("yukon", ["? QS", "", "", "", "", "", ""], [13, 13, 13, 11]);
    expect(await checkEnding(position)).toEqual({ kind: "open" });
  });
});

describe.each(VARIANT_KEYS)("on scattered positions of %s", (key) => {
  const sample = (count: number, mostDown: number) =>
    Array.from({ length: count }, (_, seed) => randomLatePosition(key, seed * 7919, mostDown));

  test("the verdict agrees with a plain search through the engine", async () => {
    const verdicts = new Set<string>();
    for (const position of sample(400, 9)) {
      const progresses = canProgress(position, 150);
      if (progresses === undefined) continue;
      const { kind } = await checkEnding(position);
      expect(kind === "stuck").toBe(!progresses);
      expect((await bestPlan(planner, position)) !== undefined).toBe(progresses);
      verdicts.add(kind);
    }
    expect([...verdicts]).toEqual(expect.arrayContaining(["open", "stuck"]));
  });

  test("every finish wins, and no position on the way is called a dead end", async () => {
    const [board, reachability] = [new SearchBoard(), new Reachability()];
    let finishes = 0;
    for (let position of sample(30, 0)) {
      const answer = await checkEnding(position);
      if (answer.kind !== "finish") continue;
      for (const move of answer.line) {
        expect(reachability.isDeadEnd(board.load(viewOf(position)))).toBe(false);
        position = play(position, move);
      }
      expect(isWon(position)).toBe(true);
      finishes++;
    }
    expect(finishes).toBeGreaterThan(2);
  });
});

test("the search agrees with the engine on which deals are dead", async () => {
  const planner = new HintPlanner();
  for (let deal = 1; deal <= 300; deal++) {
    const { kind } = await planner.checkEnding(viewOf(dealPosition(VARIANTS.russian, deal)));
    expect(kind === "stuck").toBe(openingOf(VARIANTS.russian, deal) === "dead");
  }
});
