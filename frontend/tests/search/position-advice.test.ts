import { expect, test } from "vitest";
import { parsePosition, positionOf } from "../../src/boards";
import {
  dealPosition,
  formatEntry,
  hiddenCount,
  play,
  VARIANTS,
  withoutTakeBacks,
} from "../../src/engine";
import { createDispatcher } from "../../src/search/dispatcher";
import { fullViewOf, viewOf } from "../../src/search/view";

const run = createDispatcher();
/** Only a take-back wins this. */
const NEEDS_TAKE_BACK = positionOf(
  parsePosition(
    "1/yukon/KDQS/QD/QCJHTC3H/KC5C6H-QH4H3S7H5S4D3C2HKH/KSAH9H5H/4CJD6DTD8C-9D8HTS3DTH9C/2CJS2DJC6C-8S7D6S5D4S7C9S8D7S/AA02",
  ),
);

test("with every card known, the best moves are different moves that each win", async () => {
  for (const start of [dealPosition(VARIANTS.yukon, 2), NEEDS_TAKE_BACK]) {
    const moves = (await run("analyse", { start, line: [] })).lastWinnableLine;
    const best = await run("findBestMoves", {
      view: fullViewOf(start),
      advice: { moves, chance: 1 },
    });
    expect(best[0].move).toEqual(moves[0]);
    expect(new Set(best.map(({ move }) => formatEntry(move))).size).toBe(3);
    for (const { move } of best) {
      expect((await run("analyse", { start: play(start, move), line: [] })).verdict).toBe(
        "winnable",
      );
    }
  }
});

test("a plan turns a card over, and no other move is given a higher chance", async () => {
  for (const deal of [2, 3, 4]) {
    const start = dealPosition(VARIANTS.yukon, deal);
    const advice = await run("findPlan", viewOf(start));
    expect(hiddenCount(advice.moves.reduce(play, start))).toBe(20);
    const [first, ...others] = await run("findBestMoves", { view: viewOf(start), advice });
    expect(first).toEqual({ move: advice.moves[0], after: advice.chance });
    expect(others).toHaveLength(2);
    for (const { after } of others) expect(after).toBeLessThanOrEqual(advice.chance);
  }
});

test("a plan uses the face-down cards that are named, and goes on to an unknown one", async () => {
  const start = dealPosition(VARIANTS.yukon, 2);
  const unseen = [0, 0, 0, 0, 0, 0, 6];
  const { moves } = await run("findPlan", viewOf(start, unseen));
  expect(moves.reduce(play, start).columns[6].down).toBe(5);
});

test("without take-backs, neither a plan nor a best move has one", async () => {
  const kindsOfAdvice = async (position) => {
    const view = viewOf(position);
    const advice = await run("findPlan", view);
    const best = advice.moves.length > 0 ? await run("findBestMoves", { view, advice }) : [];
    return [...advice.moves, ...best.map(({ move }) => move)].map(({ kind }) => kind);
  };
  expect(await kindsOfAdvice(NEEDS_TAKE_BACK)).toContain("fromFoundation");
  const strict = { ...NEEDS_TAKE_BACK, variant: withoutTakeBacks(VARIANTS.yukon) };
  expect(await kindsOfAdvice(strict)).not.toContain("fromFoundation");
});
