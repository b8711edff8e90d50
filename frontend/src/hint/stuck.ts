import type { Tree } from "./search/tree";
import type { View } from "./view";

const POSITIONS = 5000;

/** True only with a proof, over every legal move, that no card can turn over and no line wins. */
export function isStuck(tree: Tree, view: View): boolean {
  let escaped = false;
  const exhausted = tree.explore(view, [], {
    everything: true,
    pruneFrom: 0,
    rank: (node) => tree.depthOf(node),
    arrive() {
      escaped = true;
    },
    enough: (positions) => escaped || positions >= POSITIONS,
  });
  return exhausted && !escaped;
}
