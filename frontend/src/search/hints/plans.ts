/**
 * Finds plans: lines of moves that end by turning over an unseen card. A short best-first search
 * collects candidates, and the network scores the position that each one ends in.
 */
import type { SearchStep } from "../core/steps";
import { LONG_SEARCH, ROOT, type SearchTree } from "../core/tree";
import type { Evaluator } from "../evaluation/evaluator";
import type { PositionView } from "../view";
import { IdleSteps } from "./idle-steps";

/** The search stops at this many positions if it has found any plan. */
const BUDGET_ONCE_FOUND = 400;
/** While it has no plan, it goes on to this many positions. */
export const FULL_PLAN_BUDGET = 20_000;
/**
 * This smaller budget replaces `FULL_PLAN_BUDGET` in training and in the review's look ahead, which
 * run many searches, and wherever some face-down cards are known.
 */
export const QUICK_PLAN_BUDGET = 2000;

const idleSteps = new IdleSteps();

/**
 * Returns the best plan for each first step, best first. No plan passes through a position in
 * `avoid`. The evaluator can reject a plan by scoring it -Infinity.
 */
export function findPlans(
  tree: SearchTree,
  view: PositionView,
  avoid: readonly PositionView[],
  evaluate: Evaluator,
  budgetIfNone = FULL_PLAN_BUDGET,
): SearchStep[][] {
  const best = new Map<number, { node: number; value: number }>();
  tree.explore(view, avoid, {
    pruneFrom: LONG_SEARCH,
    // Counting the cards in the columns makes moves home cheap, and take-backs expensive.
    cost: (node) =>
      tree.depthOf(node) + 2 * idleSteps.count(tree, node) + 2 * tree.board.knownCount,
    onGoal(node) {
      // A move that can wait is better made once the new card has been seen.
      if (idleSteps.count(tree, node) > 0 && best.size > 0) return;
      const value = evaluate(tree.board, tree.depthOf(node));
      let first = node;
      while (tree.parentOf(first) !== ROOT) first = tree.parentOf(first);
      if (value > (best.get(first)?.value ?? -Infinity)) best.set(first, { node, value });
    },
    shouldStop: (positions) => positions >= (best.size === 0 ? budgetIfNone : BUDGET_ONCE_FOUND),
  });
  return [...best.values()]
    .sort((a, b) => b.value - a.value || a.node - b.node)
    .map(({ node }) => tree.lineTo(node));
}
