// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
import { type Board, floorOf } from "./search/board";
import type { Step } from "./search/steps";
import type { Tree } from "./search/tree";
import type { View } from "./view";

export const F = { depth: 1, left: 2, block: 3, loose: 1, limit: 20000, prune: 1000 };

const lowest = new Int32Array(4);

/** A guess at the work left: cards to go home, and those that must first get out of the way. */
function workLeft(board: Board): number {
  let work = F.left * board.showing;
  for (let column = 0; column < board.columns; column++) {
    lowest[0] = lowest[1] = lowest[2] = lowest[3] = 52;
    for (let slot = floorOf(column) + 1; slot <= board.top[column]!; slot++) {
      const card = board.cards[slot]!;
      if (lowest[card & 3]! < card) work += F.block;
      else lowest[card & 3] = card;
      if (slot > floorOf(column) + 1 && card >> 2 >= board.cards[slot - 1]! >> 2) work += F.loose;
    }
  }
  return work;
}

/** A short win from a position with nothing face down, through none of those in `avoid`. */
export function planFinish(tree: Tree, view: View, avoid: readonly View[]): Step[] | null {
  let won = -1;
  tree.explore(view, avoid, {
    everything: false,
    pruneFrom: F.prune,
    rank: (node) => F.depth * tree.depthOf(node) + workLeft(tree.board),
    arrive(node) {
      won = node;
    },
    enough: (positions) => won >= 0 || positions >= F.limit,
  });
  return won < 0 ? null : tree.lineTo(won);
}
