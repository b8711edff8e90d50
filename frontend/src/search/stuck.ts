import type { Tree } from "./core/tree";
import type { View } from "./view";

const POSITIONS = 5000;

/** True only with a proof that no card can turn over and no line wins. */
export function isStuck(tree: Tree, view: View): boolean {
  let escaped = false;
  const exhausted = tree.explore(view, [], {
    pruneFrom: 0,
    rank: (node) => tree.depthOf(node) + 2 * tree.board.showing,
    arrive() {
      escaped = true;
    },
    enough: (positions) => escaped || positions >= POSITIONS,
  });
  return exhausted && !escaped;
}
