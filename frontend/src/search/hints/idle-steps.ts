// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
import { suitOf } from "../../engine";
import { floorOf, type SearchBoard } from "../core/board";
import { GAP } from "../core/rules";
import { HOME, payloadOf, SAFE, sourceOf, targetOf } from "../core/steps";
import { MAX_NODES, ROOT, type SearchTree } from "../core/tree";

// What one step can provide for another: a card uncovered (0 to 51), a gap, or a suit's foundation
// raised or lowered by a card.
const RAISED = GAP + 1;
const LOWERED = RAISED + 4;
const THINGS = LOWERED + 4;

const cardAt = (board: SearchBoard, column: number, depth: number): number => {
  const slot = board.top[column]! - depth;
  return slot === floorOf(column) ? GAP : board.cards[slot]!;
};

/** Counts the steps of a line that prepare nothing for its last one, and so could wait. */
export class IdleSteps {
  /** By node: what its step uncovers, what it needs uncovered, and the top card that it moves. */
  private readonly frees = new Int32Array(MAX_NODES);
  private readonly uses = new Int32Array(MAX_NODES);
  private readonly carries = new Int32Array(MAX_NODES);
  /** By thing: the source of a later step that needs it, or -1. */
  private readonly wantedBy = new Int8Array(THINGS);

  /** Call it for each node as that is made, with the tree's board there. */
  count(tree: SearchTree, node: number): number {
    this.note(tree, node);
    const { wantedBy } = this;
    for (let thing = 0; thing < THINGS; thing++) wantedBy[thing] = -1;
    let idle = 0;
    for (let at = node; at !== ROOT; at = tree.parentOf(at)) {
      const step = tree.stepTo(at);
      if (at !== node && !this.prepares(at, step)) {
        if (step & SAFE) continue;
        idle++;
      }
      const source = sourceOf(step);
      wantedBy[this.uses[at]!] = source;
      if (targetOf(step) === HOME) wantedBy[RAISED + suitOf(payloadOf(step))] = source;
      if (source === HOME) wantedBy[LOWERED + suitOf(payloadOf(step))] = source;
    }
    return idle;
  }

  private note(tree: SearchTree, node: number): void {
    const { board } = tree;
    const step = tree.stepTo(node);
    const source = sourceOf(step);
    const target = targetOf(step);
    const load = payloadOf(step);
    this.frees[node] = source === HOME ? LOWERED + suitOf(load) : cardAt(board, source, 0);
    this.uses[node] = target === HOME ? load : cardAt(board, target, source === HOME ? 1 : load);
    this.carries[node] = target === HOME ? RAISED + suitOf(load) : cardAt(board, target, 0);
  }

  private prepares(node: number, step: number): boolean {
    if (this.wantedBy[this.frees[node]!]! >= 0) return true;
    const wanter = this.wantedBy[this.carries[node]!]!;
    if (sourceOf(step) === HOME || targetOf(step) === HOME) return wanter >= 0;
    // Carrying a top card away lets a card that lay under it land on it.
    return wanter === sourceOf(step);
  }
}
