import { expect, test, vi } from "vitest";
import { followHints } from "../../scripts/follow-hints";
import { USUAL_SHARES } from "../../scripts/training/fit-costs";
import { fitChance } from "../../scripts/training/recipe";
import { dealPosition, isWon, play, replay, statusOf, VARIANTS } from "../../src/engine";
import { createSearchClient } from "../../src/search";
import tunings from "../../src/search/evaluation/tuning.json";
import { loadAutoPlayer } from "../../src/search/hints/auto-player";
import { HintPlanner } from "../../src/search/hints/planner";
import { layOut } from "../../src/table/layout";
import { PLAIN } from "../table/positions";

// No game has nine columns, nor one so deep.
vi.mock("../../../games/engine/variants.json", async (original) => {
  const { default: rows } = await original();
  const layout = { face_down: [0, 1, 1, 1, 1, 2, 3, 6, 12], face_up_passes: [0, 0, 2] };
  return { default: { ...rows, wide: { ...rows.yukon, title: "Wide", ...layout } } };
});

const start = dealPosition(VARIANTS.wide, 1);

test("a game that differs only in layout is dealt and laid out from its row", () => {
  expect(start.columns.map(({ cards }) => cards.length)).toEqual([2, 3, 4, 4, 4, 5, 6, 9, 15]);
  const { piles, card } = layOut(start, { width: 390, height: 700 }, PLAIN);
  const lefts = piles.slice(0, 9).map(({ x }) => x);
  expect(piles).toHaveLength(9 + 4);
  expect(Math.max(...lefts) + card.width).toBeLessThanOrEqual(390);
  expect(new Set(lefts).size).toBe(9);
});

test("with its generated tuning, it is hinted, solved, reviewed and rated", async () => {
  await expect(loadAutoPlayer("wide")).rejects.toThrow("make train-hints ARGS=wide");
  const recipe = { from: "yukon", games: 0, deals: 5, moveCost: 0.1 };
  tunings.games.wide = { ...(await fitChance(VARIANTS.wide, recipe)), costShares: USUAL_SHARES };
  const client = createSearchClient();

  const deal = await client.findDeal("wide", "easy", 1, 1);
  const easy = dealPosition(VARIANTS.wide, deal);
  const { log } = await followHints(new HintPlanner(), easy);
  expect(statusOf(replay(VARIANTS.wide, deal, log))).toBe("won");

  const { lastWinnableLine: line } = await client.analyse(easy, []);
  expect(isWon(line.reduce(play, easy))).toBe(true);

  const { end } = await client.reviewGame(easy, []);
  expect(end).toBeGreaterThan(0);
});
