// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
/** Finds the line for Finish game: a win from a position in which nothing is face down. */
import { rankOf, suitOf } from "../../engine";
import { floorOf, type SearchBoard } from "../core/board";
import type { SearchStep } from "../core/steps";
import { LONG_SEARCH, type SearchTree } from "../core/tree";
import type { PositionView } from "../view";

/** One search: its budget of positions, and the weights that make up a position's cost. */
interface Attempt {
  readonly positions: number;
  /** The cost of each move made so far. */
  readonly move: number;
  /** The cost of each card that is not yet home. */
  readonly card: number;
  /** The cost of each card that lies anywhere above a lower card of its suit. */
  readonly blocker: number;
  /** The cost of each card that lies directly on a card of the same or a lower rank. */
  readonly rise: number;
}

/** The first attempt looks for a short line. The second accepts any win. */
const ATTEMPTS: readonly Attempt[] = [
  { positions: 4000, move: 4, card: 5, blocker: 2, rise: 2 },
  { positions: 20_000, move: 1, card: 2, blocker: 3, rise: 1 },
];

/** By suit: the lowest card met so far in a column, or 52 for none. It is reused for speed. */
const lowest = new Int32Array(4);

function estimateWork({ cards, columns, knownCount, top }: SearchBoard, costs: Attempt): number {
  let work = costs.card * knownCount;
  for (let column = 0; column < columns; column++) {
    const first = floorOf(column) + 1;
    lowest[0] = lowest[1] = lowest[2] = lowest[3] = 52;
    for (let slot = first; slot <= top[column]!; slot++) {
      const card = cards[slot]!;
      if (lowest[suitOf(card)]! < card) work += costs.blocker;
      else lowest[suitOf(card)] = card;
      if (slot > first && rankOf(card) >= rankOf(cards[slot - 1]!)) work += costs.rise;
    }
  }
  return work;
}

/** A short win that passes through no position in `avoid`, or null. */
export const planFinish = (
  tree: SearchTree,
  view: PositionView,
  avoid: readonly PositionView[],
): SearchStep[] | null => finish(tree, view, avoid, ATTEMPTS);

/**
 * Whether `planFinish` would find a win. The attempt that accepts any win is quicker, so it goes
 * first.
 */
export const canFinish = (tree: SearchTree, view: PositionView): boolean =>
  finish(tree, view, [], [...ATTEMPTS].reverse()) !== null;

function finish(
  tree: SearchTree,
  view: PositionView,
  avoid: readonly PositionView[],
  attempts: readonly Attempt[],
) {
  for (const attempt of attempts) {
    let winningNode = -1;
    const exhausted = tree.explore(view, avoid, {
      pruneFrom: LONG_SEARCH,
      cost: (node) => attempt.move * tree.depthOf(node) + estimateWork(tree.board, attempt),
      onGoal(node) {
        winningNode = node;
      },
      shouldStop: (positions) => winningNode >= 0 || positions >= attempt.positions,
    });
    if (winningNode >= 0) return tree.lineTo(winningNode);
    if (exhausted) break;
  }
  return null;
}
