import { IdleSteps } from "./core/idle";
import type { Step } from "./core/steps";
import { LONG_SEARCH, ROOT, type Tree } from "./core/tree";
import type { Judge } from "./evaluation/judge";
import type { View } from "./view";

/** The search ends after so many positions once it has any plan. */
const POSITIONS = 400;
/** With no plan yet it goes on to this many, or to the second if it is one search of hundreds. */
export const LAST_RESORT = 20_000;
export const HASTY = 2000;

const idleSteps = new IdleSteps();

/**
 * Ways to turn an unseen card over, through none of the positions in `avoid`: the best found for
 * each first step, and the best of those first. A judge refuses a plan by scoring it -Infinity.
 */
export function planTurns(
  tree: Tree,
  view: View,
  avoid: readonly View[],
  judge: Judge,
  lastResort = LAST_RESORT,
): Step[][] {
  const best = new Map<number, { node: number; value: number }>();
  tree.explore(view, avoid, {
    pruneFrom: LONG_SEARCH,
    // Counting the cards showing makes runs to the foundations cheap, and take-backs dear.
    rank: (node) => tree.depthOf(node) + 2 * idleSteps.count(tree, node) + 2 * tree.board.showing,
    arrive(node) {
      // A move that can wait is better made once the new card has been seen.
      if (idleSteps.count(tree, node) > 0 && best.size > 0) return;
      const value = judge(tree.board, tree.depthOf(node));
      let first = node;
      while (tree.parentOf(first) !== ROOT) first = tree.parentOf(first);
      if (value > (best.get(first)?.value ?? -Infinity)) best.set(first, { node, value });
    },
    enough: (positions) => positions >= (best.size === 0 ? lastResort : POSITIONS),
  });
  return [...best.values()]
    .sort((a, b) => b.value - a.value || a.node - b.node)
    .map(({ node }) => tree.lineTo(node));
}
