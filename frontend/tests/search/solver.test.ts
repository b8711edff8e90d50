import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  dealPosition,
  isWon,
  legalMoves,
  MAX_DEAL,
  type Position,
  play,
  VARIANT_KEYS,
  VARIANTS,
} from "../../src/engine";
import { createSearchClient } from "../../src/search";
import { SearchBoard } from "../../src/search/core/board";
import { Reachability } from "../../src/search/core/reachability";
import { loadAutoPlayer } from "../../src/search/hints/auto-player";
import { seededRandom } from "../../src/search/random";
import { LossProver } from "../../src/search/solver/loss-prover";
import { fullViewOf, positionsAlong, viewOf } from "../../src/search/view";
import {
  catalogueDeals,
  dealThatHintsLose,
  keyOf,
  randomLatePosition,
  testRandom,
} from "./positions";

const client = createSearchClient();
const yukon = (deal: number) => dealPosition(VARIANTS.yukon, deal);

/** By the engine alone; undefined past `limit` positions. */
function canWin(start: Position, limit: number): boolean | undefined {
  const met = new Set([keyOf(start)]);
  const stack = [start];
  for (let position = stack.pop(); position; position = stack.pop()) {
    if (isWon(position)) return true;
    if (met.size > limit) return undefined;
    for (const move of legalMoves(position)) {
      const next = play(position, move);
      if (met.size < met.add(keyOf(next)).size) stack.push(next);
    }
  }
  return false;
}

describe.each(VARIANT_KEYS)("the page's solver in %s", (key) => {
  test("calls lost what a plain search exhausts, and wins with lines that the engine accepts", async () => {
    const verdicts = new Set<string>();
    for (let seed = 0; seed < 144; seed++) {
      const position = randomLatePosition(key, seed * 7919, 9);
      const truth = canWin(position, 40);
      if (truth === undefined && seed % 24 > 0) continue;
      const { verdict, lastWinnableLine } = await client.analyse(position, []);
      if (truth !== undefined) expect(verdict).toBe(truth ? "winnable" : "unwinnable");
      expect(isWon(lastWinnableLine.reduce(play, position))).toBe(verdict === "winnable");
      verdicts.add(verdict);
    }
    expect([...verdicts]).toEqual(expect.arrayContaining(["winnable", "unwinnable"]));
  });

  test("calls no position lost on the way to a win, whichever cards it knows", async () => {
    const [board, reachability] = [new SearchBoard(), new Reachability()];
    const prover = new LossProver(board);
    const property = fc.asyncProperty(fc.integer({ min: 1, max: 1e6 }), async (seed) => {
      const deal = await dealThatHintsLose(key, seed);
      const random = testRandom(seed);
      const start = dealPosition(VARIANTS[key], deal);
      const { verdict, lastWinnableLine } = await client.analyse(start, []);
      expect(verdict).toBe("winnable");
      for (const position of positionsAlong(start, lastWinnableLine).slice(0, -1)) {
        const unseen = position.columns.map(({ down }) => random(down + 1));
        board.load(random(2) ? viewOf(position, unseen) : fullViewOf(position));
        expect(reachability.isLost(board)).toBe(false);
        expect(prover.proveWithUnlimitedGroups(30, 200)).not.toBe("lost");
      }
    });
    await fc.assert(property, { seed: 1949, numRuns: 2 });
  });
});

describe("a lost game", () => {
  const DEAL = 101654;

  test("is traced to the move that lost it, with a win from just before", async () => {
    const line = (await loadAutoPlayer("yukon")).lineFrom(yukon(DEAL));
    const { verdict, lastWinnable, lastWinnableLine, firstLost } = await client.analyse(
      yukon(DEAL),
      line,
    );
    expect([verdict, firstLost]).toEqual(["unwinnable", Number(lastWinnable) + 1]);
    const win = [...line.slice(0, Number(lastWinnable)), ...lastWinnableLine];
    expect(isWon(win.reduce(play, yukon(DEAL)))).toBe(true);
  });
});

describe("ratings", () => {
  test.each(["easy", "medium", "hard"] as const)(
    "agree with the catalogue's %s deals",
    async (difficulty) => {
      for (const deal of catalogueDeals("yukon", difficulty, 3)) {
        expect(await client.rateDeal("yukon", deal)).toBe(difficulty);
      }
    },
  );

  test("of deals that the page finds are those of earlier releases", async () => {
    const deals = Array.from({ length: 16 }, (_, index) => 12_000_000 + index);
    const ratings = [];
    for (const deal of deals) ratings.push(await client.rateDeal("alaska", deal));
    expect(ratings).toEqual([
      null,
      "medium",
      "hard",
      "easy",
      "hard",
      "hard",
      "medium",
      "easy",
      "hard",
      null,
      "easy",
      "easy",
      null,
      "easy",
      "easy",
      "easy",
    ]);
  });

  test("draw the same random openings as earlier releases", () => {
    expect([10, 7, 100, 1, 33].map(seededRandom(3))).toEqual([3, 4, 69, 0, 23]);
  });

  test("a deal is found by steps that wrap around, passing over the others", async () => {
    const found = await client.findDeal("russian", "easy", MAX_DEAL - 2, 3);
    expect(found % 3).toBe(1);
    expect(await client.rateDeal("russian", found)).toBe("easy");
    for (let deal = 1; deal < found; deal += 3)
      expect(await client.rateDeal("russian", deal)).not.toBe("easy");
  });

  test("a search for a deal that seldom comes stops when it is aborted", async () => {
    const controller = new AbortController();
    const search = client.findDeal("moosehide", "hard", 1, 1, controller.signal);
    // A timer runs only if the search lets other work in.
    setTimeout(() => controller.abort(new Error("Closed.")));
    await expect(search).rejects.toThrow("Closed.");
  });

  test("a step that leads nowhere is refused", async () => {
    await expect(client.findDeal("russian", "easy", 1, 0)).rejects.toThrow("never leads");
  });
});
