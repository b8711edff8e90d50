// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
/**
 * Counts the *idle* steps of a plan: those that no later step needs. An idle step is
 * better left until the new card has been seen, so `plans.ts` avoids plans that have any.
 *
 * The count walks the plan backwards, noting what each step needs. An earlier step is idle unless
 * it provides something that a later step needs.
 */
import { suitOf } from "../../engine";
import { floorOf, type SearchBoard } from "../core/board";
import { GAP } from "../core/rules";
import { HOME, payloadOf, SAFE, sourceOf, targetOf } from "../core/steps";
import { MAX_NODES, ROOT, type SearchTree } from "../core/tree";

// A *resource* is something that one step can provide for another. Each has a number: an uncovered
// card (0 to 51), an empty column (`GAP`), a foundation that has gained a card (`RAISED` plus its
// suit), or a foundation that has lost one (`LOWERED` plus its suit).
const RAISED = GAP + 1;
const LOWERED = RAISED + 4;
const RESOURCES = LOWERED + 4;

/** The card that lies `depth` cards below the top of the column, or `GAP` at its floor. */
const cardAt = (board: SearchBoard, column: number, depth: number): number => {
  const slot = board.top[column]! - depth;
  return slot === floorOf(column) ? GAP : board.cards[slot]!;
};

/** Keeps what it learns about each node, so that a count need not replay the line. */
export class IdleSteps {
  /** By node: the resource that its step uncovers. For a take-back that is `LOWERED`. */
  private readonly frees = new Int32Array(MAX_NODES);
  /** By node: the resource that must be uncovered before its step can be made. */
  private readonly uses = new Int32Array(MAX_NODES);
  /** By node: the top card of the group that its step moves. For a move home it is `RAISED`. */
  private readonly carries = new Int32Array(MAX_NODES);
  /** By resource: the source column of a later step that needs it, or -1. */
  private readonly wantedBy = new Int8Array(RESOURCES);

  /** Must be called for every node when it is added, while the tree's board is at that node. */
  count(tree: SearchTree, node: number): number {
    this.record(tree, node);
    const { wantedBy } = this;
    for (let resource = 0; resource < RESOURCES; resource++) wantedBy[resource] = -1;
    let idle = 0;
    for (let at = node; at !== ROOT; at = tree.parentOf(at)) {
      const step = tree.stepTo(at);
      if (at !== node && !this.prepares(at, step)) {
        if (step & SAFE) continue; // a safe move home does no harm, so it is never counted as idle
        idle++;
      }
      const source = sourceOf(step);
      wantedBy[this.uses[at]!] = source;
      if (targetOf(step) === HOME) wantedBy[RAISED + suitOf(payloadOf(step))] = source;
      if (source === HOME) wantedBy[LOWERED + suitOf(payloadOf(step))] = source;
    }
    return idle;
  }

  private record(tree: SearchTree, node: number): void {
    const { board } = tree;
    const step = tree.stepTo(node);
    const source = sourceOf(step);
    const target = targetOf(step);
    const payload = payloadOf(step);
    this.frees[node] = source === HOME ? LOWERED + suitOf(payload) : cardAt(board, source, 0);
    // The payload is a card for a step to or from home, and otherwise the number of cards moved.
    // The step has been made, so its landing place lies under the moved cards.
    const movedCount = source === HOME ? 1 : payload;
    this.uses[node] = target === HOME ? payload : cardAt(board, target, movedCount);
    this.carries[node] = target === HOME ? RAISED + suitOf(payload) : cardAt(board, target, 0);
  }

  /** Whether the node's step provides a resource that a later step needs. */
  private prepares(node: number, step: number): boolean {
    if (this.wantedBy[this.frees[node]!]! >= 0) return true;
    const wantedFrom = this.wantedBy[this.carries[node]!]!;
    if (sourceOf(step) === HOME || targetOf(step) === HOME) return wantedFrom >= 0;
    // A card cannot land on the top card of its own column. So moving that top card elsewhere helps
    // a later step that starts from the same column.
    return wantedFrom === sourceOf(step);
  }
}
