import type { SearchStep } from "../core/steps";
import { LONG_SEARCH, ROOT, type SearchTree } from "../core/tree";
import type { Evaluator } from "../evaluation/evaluator";
import type { PositionView } from "../view";
import { IdleSteps } from "./idle-steps";

/** The search ends after so many positions once it has any plan. */
const BUDGET_ONCE_FOUND = 400;
/** With no plan yet it goes on to this many, or to the second if it is one search of hundreds. */
export const FULL_PLAN_BUDGET = 20_000;
export const QUICK_PLAN_BUDGET = 2000;

const idleSteps = new IdleSteps();

/**
 * Ways to turn an unseen card over, through none of the positions in `avoid`: the best found for
 * each first step, and the best of those first. A judge refuses a plan by scoring it -Infinity.
 */
export function findPlans(
  tree: SearchTree,
  view: PositionView,
  avoid: readonly PositionView[],
  judge: Evaluator,
  lastResort = FULL_PLAN_BUDGET,
): SearchStep[][] {
  const best = new Map<number, { node: number; value: number }>();
  tree.explore(view, avoid, {
    pruneFrom: LONG_SEARCH,
    // Counting the cards showing makes runs to the foundations cheap, and take-backs dear.
    cost: (node) =>
      tree.depthOf(node) + 2 * idleSteps.count(tree, node) + 2 * tree.board.knownCount,
    onGoal(node) {
      // A move that can wait is better made once the new card has been seen.
      if (idleSteps.count(tree, node) > 0 && best.size > 0) return;
      const value = judge(tree.board, tree.depthOf(node));
      let first = node;
      while (tree.parentOf(first) !== ROOT) first = tree.parentOf(first);
      if (value > (best.get(first)?.value ?? -Infinity)) best.set(first, { node, value });
    },
    shouldStop: (positions) => positions >= (best.size === 0 ? lastResort : BUDGET_ONCE_FOUND),
  });
  return [...best.values()]
    .sort((a, b) => b.value - a.value || a.node - b.node)
    .map(({ node }) => tree.lineTo(node));
}
