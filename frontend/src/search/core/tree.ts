// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
/**
 * The best-first search that hints, Finish game, dead ends and the solver all use. A `SearchGoal`
 * tells it which nodes to prefer and when to stop.
 *
 * A node stores only its parent and the step that led to it. There is one board, which is moved
 * from node to node by reversing steps up to the common ancestor and applying the steps down from
 * there. If a card can safely go home, that is the only step tried.
 */
import type { PositionView } from "../view";
import { abstractHash, isSwap, isUsefulSwap } from "./abstract-position";
import { SearchBoard } from "./board";
import { BucketQueue } from "./bucket-queue";
import { listSteps, MAX_STEPS, safeStep } from "./move-generation";
import { Reachability } from "./reachability";
import { reversed, type SearchStep, sourceOf } from "./steps";
import { VisitedSet } from "./visited-set";

/** The most positions that a search for a hint may hold. */
const CAPACITY = 20_000;
export const MAX_NODES = CAPACITY + MAX_STEPS;
/** The most positions that a search can be told to avoid: enough for the longest log. */
const MAX_AVOIDED = 20_000;
export const ROOT = 0;
/** The usual value of `pruneFrom`. Most searches end sooner, and so never pay for pruning. */
export const LONG_SEARCH = 1000;

/** What a search is for. Its methods are called with the tree's board at `node`. */
export interface SearchGoal {
  /** Nodes with a lower cost are expanded first. */
  cost(node: number): number;
  /** Called for a node where an unseen card turns over or the game is won. It is not expanded. */
  onGoal(node: number): void;
  /**
   * Once this many positions have been visited, each node is tested for being a dead end before it
   * is expanded. The test is slow, but saves whole subtrees.
   */
  readonly pruneFrom: number;
  /** Whether to stop, now that this many positions have been visited. */
  shouldStop(positions: number): boolean;
  /**
   * Visits only one position of each abstract position. That is far quicker, but proves nothing.
   */
  readonly isAbstract?: boolean;
}

/** A tree allocates its memory once, and reuses it for every search. */
export class SearchTree {
  readonly board = new SearchBoard();
  private readonly reachability = new Reachability();
  /** By node: its parent, the step that leads to it, and its number of steps from the root. */
  private readonly parents: Int32Array;
  private readonly steps: Int32Array;
  private readonly depths: Int32Array;
  private readonly queue: BucketQueue;
  private readonly visited: VisitedSet;
  /** The `hashLow` of each position that the search must not enter. */
  private readonly avoided = new Set<number>();
  private readonly choices = new Int32Array(MAX_STEPS);
  private current = ROOT;
  /** How many positions the last search visited. */
  size = 0;

  constructor(private readonly capacity = CAPACITY) {
    this.parents = new Int32Array(capacity + MAX_STEPS);
    this.steps = new Int32Array(capacity + MAX_STEPS);
    this.depths = new Int32Array(capacity + MAX_STEPS);
    this.queue = new BucketQueue(capacity + MAX_STEPS);
    this.visited = new VisitedSet(capacity + MAX_AVOIDED);
  }

  /**
   * Searches from `view`, never entering a position in `avoid`. Returns true if it ran out of
   * positions to try, and false if it was stopped.
   */
  explore(view: PositionView, avoid: readonly PositionView[], goal: SearchGoal): boolean {
    const { board } = this;
    this.visited.clear();
    this.avoided.clear();
    for (const position of avoid) {
      board.load(position);
      this.visited.add(board.hashLow, board.hashHigh);
      this.avoided.add(board.hashLow);
    }
    board.load(view);
    this.visited.add(board.hashLow, board.hashHigh);
    this.queue.clear();
    this.size = 1;
    this.current = ROOT;
    for (let node = ROOT; node >= 0; node = this.queue.pop()) {
      if (this.size >= this.capacity || goal.shouldStop(this.size)) return false;
      this.walkTo(node);
      if (this.size < goal.pruneFrom || !this.reachability.isDeadEnd(this.board)) this.expand(goal);
    }
    return true;
  }

  depthOf(node: number): number {
    return this.depths[node]!;
  }

  parentOf(node: number): number {
    return this.parents[node]!;
  }

  stepTo(node: number): SearchStep {
    return this.steps[node]!;
  }

  lineTo(node: number): SearchStep[] {
    const line: SearchStep[] = [];
    for (let current = node; current !== ROOT; current = this.parents[current]!)
      line.push(this.steps[current]!);
    return line.reverse();
  }

  private expand(goal: SearchGoal): void {
    const safe = safeStep(this.board);
    // The other steps are tried only if there is no safe step, or it leads to an avoided position.
    if (safe !== 0 && this.addChild(safe, goal)) return;
    const count = listSteps(this.board, this.choices);
    for (let index = 0; index < count; index++) this.addChild(this.choices[index]!, goal);
  }

  /**
   * Adds the position after `step` if it is new. Returns false if that position is to be avoided.
   */
  private addChild(step: SearchStep, goal: SearchGoal): boolean {
    const { board } = this;
    const swaps = goal.isAbstract && isSwap(board, step);
    if (swaps && !isUsefulSwap(board, step)) return true;
    board.apply(step);
    const isAllowed = this.avoided.size === 0 || !this.avoided.has(board.hashLow);
    // A swap does not change the abstract position, so its result is told apart by the real hash.
    // The real hashes of the avoided positions are already in `visited`, so they are never new.
    const isNew =
      goal.isAbstract && !swaps
        ? isAllowed && this.visited.add(abstractHash(board), board.knownCount)
        : this.visited.add(board.hashLow, board.hashHigh);
    if (isNew) {
      const node = this.size++;
      this.parents[node] = this.current;
      this.steps[node] = step;
      this.depths[node] = this.depths[this.current]! + 1;
      if (board.exposesUnseen(sourceOf(step)) || board.knownCount === 0) goal.onGoal(node);
      else this.queue.push(node, goal.cost(node));
    }
    board.apply(reversed(step));
    return isAllowed;
  }

  /** Moves the board from the current node to `node`. */
  private walkTo(node: number): void {
    const { board, parents, steps, depths } = this;
    while (this.current !== node && depths[this.current]! >= depths[node]!) {
      board.apply(reversed(steps[this.current]!));
      this.current = parents[this.current]!;
    }
    if (this.current === node) return;
    this.walkTo(parents[node]!);
    board.apply(steps[node]!);
    this.current = node;
  }
}
