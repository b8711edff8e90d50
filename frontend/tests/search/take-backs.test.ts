/** The advice on a position whose variant forbids take-backs. vectors.test.ts has the verdicts. */
import { expect, test } from "vitest";
import { hiddenCount, type Move, type Position, play } from "../../src/engine";
import { SearchBoard } from "../../src/search/core/board";
import { createDispatcher } from "../../src/search/dispatcher";
import { whyHarmless } from "../../src/search/review/judge";
import { adviceRequest } from "../../src/search/review/requests";
import { viewOf, viewsWithUndoneCards } from "../../src/search/view";
import { forbiddingTakeBacks, positionsThatNeedATakeBack } from "./late-positions";
import { positionFrom } from "./positions";

// One dispatcher answers under both rules, as a worker does, so what it remembers is tested too.
const runSearch = createDispatcher();
const positions = positionsThatNeedATakeBack();
const isTakeBack = ({ kind }: Move) => kind === "fromFoundation";

async function hintedPlans(position: Position) {
  const hint = await runSearch("hint", viewsWithUndoneCards(position, []));
  return hint.kind === "plans" ? hint.plans.map(({ moves }) => moves) : [];
}

const adviceAt = (position: Position) =>
  runSearch("adviseAt", adviceRequest(position, [], { moveIndex: 0, tried: [], mayReveal: false }));

test("a plan that takes a card back is not offered again once that is forbidden", async () => {
  let plansWithTakeBack = 0;
  for (const position of positions) {
    if ((await hintedPlans(position))[0]?.some(isTakeBack)) plansWithTakeBack++;
    const strictPlans = await hintedPlans(forbiddingTakeBacks(position));
    expect(strictPlans.flat().filter(isTakeBack)).toEqual([]);
  }
  expect(plansWithTakeBack).toBeGreaterThan(10);
});

test("the best moves and their chances follow the rule", async () => {
  let fallenToZero = 0;
  for (const position of positions) {
    const usual = await adviceAt(position);
    const strictPosition = forbiddingTakeBacks(position);
    const strict = await adviceAt(strictPosition);
    for (const { move, plan, after } of strict.best) {
      expect(() => (plan?.moves ?? [move]).reduce(play, strictPosition)).not.toThrow();
      expect(after).toBeLessThan(1);
    }
    expect(usual.chance).toBeGreaterThan(0);
    if (hiddenCount(position) === 0) expect([usual.chance, strict.chance]).toEqual([1, 0]);
    if (strict.chance === 0) fallenToZero++;
  }
  expect(fallenToZero).toBeGreaterThan(10);
});

test("sending a needed card home is harmless only if it can come back", () => {
  const position = positionFrom("yukon", ["? 6S 5H", "? 4S", "", "", "", "", ""], [0, 0, 4, 0]);
  const move: Move = { kind: "toFoundation", source: 0 };
  expect(whyHarmless(viewOf(position), move)).toBe("reversible");
  expect(whyHarmless(viewOf(forbiddingTakeBacks(position)), move)).toBeNull();
});

test("a view keeps the rule through a board, and through the copy that a worker is sent", () => {
  const position = forbiddingTakeBacks(positions[0] as Position);
  const view = viewOf(structuredClone(position));
  expect(view.forbidsTakeBacks).toBe(true);
  expect(new SearchBoard().load(view).toView()).toEqual(view);
});
