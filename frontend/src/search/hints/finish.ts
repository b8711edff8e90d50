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
  readonly costPerMove: number;
  /** The cost of each card that is not yet home. */
  readonly costPerCard: number;
  /** A blocker is a card that lies anywhere above a lower card of its suit. */
  readonly costPerBlocker: number;
  /** A rise is a card that lies directly on a card of the same or a lower rank. */
  readonly costPerRise: number;
}

/**
 * The first attempt charges more for each move, so it tends to find a short line. The second cares
 * little about length, and has a larger budget.
 */
const ATTEMPTS: readonly Attempt[] = [
  { positions: 4000, costPerMove: 4, costPerCard: 5, costPerBlocker: 2, costPerRise: 2 },
  { positions: 20_000, costPerMove: 1, costPerCard: 2, costPerBlocker: 3, costPerRise: 1 },
];

/** This number is higher than every card. */
const NO_CARD = 52;
/** The lowest card of each suit met so far in a column. The array is reused for speed. */
const lowestBySuit = new Int32Array(4);

/** Guesses how much work is left before a win. The search tries low values first. */
function estimateWork({ cards, columns, knownCount, top }: SearchBoard, costs: Attempt): number {
  let work = costs.costPerCard * knownCount;
  for (let column = 0; column < columns; column++) {
    const first = floorOf(column) + 1;
    lowestBySuit[0] = lowestBySuit[1] = lowestBySuit[2] = lowestBySuit[3] = NO_CARD;
    for (let slot = first; slot <= top[column]!; slot++) {
      const card = cards[slot]!;
      if (lowestBySuit[suitOf(card)]! < card) work += costs.costPerBlocker;
      else lowestBySuit[suitOf(card)] = card;
      if (slot > first && rankOf(card) >= rankOf(cards[slot - 1]!)) work += costs.costPerRise;
    }
  }
  return work;
}

/**
 * Returns a win that passes through no position in `avoid`, or null if none is found. The win is
 * usually short, but need not be the shortest.
 */
export const planFinish = (
  tree: SearchTree,
  view: PositionView,
  avoid: readonly PositionView[],
): SearchStep[] | null => finish(tree, view, avoid, ATTEMPTS);

/**
 * Whether `planFinish` would find a win. The length of the win does not matter here, so the second
 * attempt, which usually finds one sooner, goes first.
 */
export const canFinish = (tree: SearchTree, view: PositionView): boolean =>
  finish(tree, view, [], [...ATTEMPTS].reverse()) !== null;

/** Runs the attempts in order, until one finds a win or proves that there is none. */
function finish(
  tree: SearchTree,
  view: PositionView,
  avoid: readonly PositionView[],
  attempts: readonly Attempt[],
) {
  for (const attempt of attempts) {
    let winningNode = -1;
    const triedEveryPosition = tree.explore(view, avoid, {
      // Testing for dead ends is slow, so it starts only after this many positions.
      pruneFrom: LONG_SEARCH,
      cost: (node) => attempt.costPerMove * tree.depthOf(node) + estimateWork(tree.board, attempt),
      onGoal(node) {
        winningNode = node;
      },
      shouldStop: (positions) => winningNode >= 0 || positions >= attempt.positions,
    });
    if (winningNode >= 0) return tree.lineTo(winningNode);
    if (triedEveryPosition) break;
  }
  return null;
}
