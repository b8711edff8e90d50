import { expect, test, vi } from "vitest";
import { dealPosition, parseMove, VARIANTS, withoutTakeBacks } from "../../src/engine";
import { findPreferredPlan } from "../../src/features/solver-page/plan";
import { searches } from "../../src/game/searches";

vi.mock("../../src/game/searches", () => ({ searches: { findPlan: vi.fn() } }));
vi.mock("../../src/features/can-i-still-win", () => ({}));

const { yukon } = VARIANTS;
const TAKING_BACK = { moves: ["fH-t2", "t3-t2:1"].map(parseMove), chance: 0.86 };
const NO_PLAN = { moves: [], chance: 0.0001 };
const LOST = { moves: [], chance: 0 };
const plainPlan = (chance) => ({ moves: [parseMove("t4-f")], chance });

/** The page's plan, if the search gives `usual` with take-backs and `strict` without them. */
function planGiven(variant, usual, strict) {
  vi.mocked(searches.findPlan).mockImplementation(async (position) =>
    position.variant.allowsTakeBack ? usual : strict,
  );
  return findPreferredPlan(
    { ...dealPosition(yukon, 2), variant },
    [],
    new AbortController().signal,
  );
}

test.each([
  ["nearly as good is preferred", plainPlan(0.85), plainPlan(0.85), false],
  ["much worse is not advised", plainPlan(0.52), TAKING_BACK, false],
  ["not found proves nothing", NO_PLAN, TAKING_BACK, false],
  ["impossible is said to be so", LOST, TAKING_BACK, true],
])("a plan without a take-back that is %s", async (_, strict, advised, needsTakeBack) => {
  expect(await planGiven(yukon, TAKING_BACK, strict)).toEqual({ ...advised, needsTakeBack });
});

test("a loss without take-backs says whether one would turn a card over", async () => {
  const strict = withoutTakeBacks(yukon);
  expect(await planGiven(strict, TAKING_BACK, LOST)).toEqual({ ...LOST, needsTakeBack: true });
  expect(await planGiven(strict, LOST, LOST)).toEqual({ ...LOST, needsTakeBack: false });
});
