// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
/**
 * Finds the shortest ways to turn a card over, by a breadth-first search over every legal move. It
 * never makes the move that turns the card, so no answer depends on what is face down.
 */
import type { SearchBoard } from "../core/board";
import { reversed, type SearchStep, TURNS } from "../core/steps";
import { VisitedSet } from "../core/visited-set";
import { legalSteps } from "./legal-steps";

/** The largest budget that a search may be given. */
export const MAX_POSITIONS = 50_000;

export type ShortestLines =
  /** One line for each position and last move with which a card turns over soonest. */
  | { readonly kind: "found"; readonly lines: readonly SearchStep[][] }
  /** It is proven that no line of any length turns a card over. */
  | { readonly kind: "dead-end" }
  /** No line was found within the limit of moves, or within the budget. */
  | { readonly kind: "too-long" | "out-of-budget" };

const ROOT = 0;
/** By node: its parent, and the step that leads to it. Nodes are numbered in the order of search. */
const parents = new Int32Array(MAX_POSITIONS);
const steps = new Int32Array(MAX_POSITIONS);
const visited = new VisitedSet(MAX_POSITIONS);

/** The board must have no unseen card. It is left as it was. `budget` counts positions. */
export function findShortestLines(
  board: SearchBoard,
  maxMoves: number,
  budget = MAX_POSITIONS,
): ShortestLines {
  visited.clear();
  visited.add(board.hashLow, board.hashHigh);
  const lines: SearchStep[][] = [];
  let size = 1;
  let node = ROOT;
  let nodeOnBoard = ROOT;
  let length = 0;
  while (length < maxMoves && lines.length === 0 && node < size && size < budget) {
    length++;
    for (const layerEnd = size; node < layerEnd; node++) {
      walk(board, nodeOnBoard, node);
      nodeOnBoard = node;
      for (const step of legalSteps(board)) {
        if (step & TURNS) lines.push([...lineTo(node), step]);
        const needsNextLayer = lines.length === 0 && length < maxMoves && size < budget;
        if (!needsNextLayer) continue;
        board.apply(step);
        if (visited.add(board.hashLow, board.hashHigh)) {
          parents[size] = node;
          steps[size++] = step;
        }
        board.apply(reversed(step));
      }
    }
  }
  walk(board, nodeOnBoard, ROOT);
  if (lines.length > 0) return { kind: "found", lines };
  if (length === maxMoves) return { kind: "too-long" };
  return { kind: size < budget ? "dead-end" : "out-of-budget" };
}

/** Moves the board between two nodes, through their common ancestor. */
function walk(board: SearchBoard, from: number, to: number): void {
  // A node's number is higher than that of any of its ancestors.
  if (from > to) {
    board.apply(reversed(steps[from]!));
    walk(board, parents[from]!, to);
  } else if (to > from) {
    walk(board, from, parents[to]!);
    board.apply(steps[to]!);
  }
}

const lineTo = (node: number): SearchStep[] =>
  node === ROOT ? [] : [...lineTo(parents[node]!), steps[node]!];
