import { IdleSteps } from "./core/idle";
import type { Step } from "./core/steps";
import { LONG_SEARCH, type Tree } from "./core/tree";
import type { Judge } from "./value/judge";
import type { View } from "./view";

/** The search ends after so many positions once it has any plan. */
const POSITIONS = 400;
/** With no plan yet it goes on to this many. */
const LAST_RESORT = 20_000;

const idleSteps = new IdleSteps();

/** The best way found to turn a card over, through none of the positions in `avoid`. */
export function planTurn(
  tree: Tree,
  view: View,
  avoid: readonly View[],
  judge: Judge,
): Step[] | null {
  let best = -1;
  let bestValue = -Infinity;
  tree.explore(view, avoid, {
    pruneFrom: LONG_SEARCH,
    // Counting the cards showing makes runs to the foundations cheap, and take-backs dear.
    rank: (node) => tree.depthOf(node) + 2 * idleSteps.count(tree, node) + 2 * tree.board.showing,
    arrive(node) {
      // A move that can wait is better made once the new card has been seen.
      if (idleSteps.count(tree, node) > 0 && best >= 0) return;
      const value = judge(tree.board, tree.depthOf(node));
      if (value > bestValue) [best, bestValue] = [node, value];
    },
    enough: (positions) => positions >= (best < 0 ? LAST_RESORT : POSITIONS),
  });
  return best < 0 ? null : tree.lineTo(best);
}
