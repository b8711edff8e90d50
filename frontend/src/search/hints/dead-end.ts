import type { SearchTree } from "../core/tree";
import type { PositionView } from "../view";

const POSITIONS = 5000;

/** True only with a proof that no card can turn over and no line wins. */
export function isStuck(tree: SearchTree, view: PositionView): boolean {
  let escaped = false;
  const exhausted = tree.explore(view, [], {
    pruneFrom: 0,
    cost: (node) => tree.depthOf(node) + 2 * tree.board.knownCount,
    onGoal() {
      escaped = true;
    },
    shouldStop: (positions) => escaped || positions >= POSITIONS,
  });
  return exhausted && !escaped;
}
