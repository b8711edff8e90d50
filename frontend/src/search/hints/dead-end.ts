import type { SearchTree } from "../core/tree";
import type { PositionView } from "../view";

const BUDGET = 5000;

/** Whether it is proven that no line turns a card over or wins. False if the budget runs out. */
export function isStuck(tree: SearchTree, view: PositionView): boolean {
  let hasProgressed = false;
  const triedEveryPosition = tree.explore(view, [], {
    pruneFrom: 0,
    // Short lines come first, and so do lines that send cards home.
    cost: (node) => tree.depthOf(node) + 2 * tree.board.knownCount,
    onGoal() {
      hasProgressed = true;
    },
    shouldStop: (positions) => hasProgressed || positions >= BUDGET,
  });
  return triedEveryPosition && !hasProgressed;
}
