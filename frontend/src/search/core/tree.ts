// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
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
/** The most positions that a search may be told to avoid: those of the longest log. */
const MAX_AVOIDED = 20_000;
export const ROOT = 0;
/** Most searches end before this many positions, and so never pay for pruning. */
export const LONG_SEARCH = 1000;

/** What a search is for. Its methods are called with the tree's board at `node`. */
export interface SearchGoal {
  /** Lower ranks are explored first. */
  cost(node: number): number;
  /** Hears of a node where a card turns over or the game is won. */
  onGoal(node: number): void;
  /** After so many positions, each is tested for being hopeless: slower, but it cuts whole branches. */
  readonly pruneFrom: number;
  /** Whether to stop, now that so many positions have been met. */
  shouldStop(positions: number): boolean;
  /** Lets one position of each outline stand for all. That is far quicker, but proves nothing. */
  readonly isAbstract?: boolean;
}

/** Best-first search over the known cards, on one board that is walked from node to node. */
export class SearchTree {
  readonly board = new SearchBoard();
  private readonly reach = new Reachability();
  private readonly parents: Int32Array;
  private readonly steps: Int32Array;
  private readonly depths: Int32Array;
  private readonly queue: BucketQueue;
  private readonly seen: VisitedSet;
  private readonly avoided = new Set<number>();
  private readonly choices = new Int32Array(MAX_STEPS);
  private at = ROOT;
  /** How many positions the last search met. */
  size = 0;

  constructor(private readonly capacity = CAPACITY) {
    this.parents = new Int32Array(capacity + MAX_STEPS);
    this.steps = new Int32Array(capacity + MAX_STEPS);
    this.depths = new Int32Array(capacity + MAX_STEPS);
    this.queue = new BucketQueue(capacity + MAX_STEPS);
    this.seen = new VisitedSet(capacity + MAX_AVOIDED);
  }

  /** Searches from `view`, never entering a position of `avoid`. True if none was left to try. */
  explore(view: PositionView, avoid: readonly PositionView[], quest: SearchGoal): boolean {
    const { board } = this;
    this.seen.clear();
    this.avoided.clear();
    for (const position of avoid) {
      board.load(position);
      this.seen.add(board.hashLow, board.hashHigh);
      this.avoided.add(board.hashLow);
    }
    board.load(view);
    this.seen.add(board.hashLow, board.hashHigh);
    this.queue.clear();
    this.size = 1;
    this.at = ROOT;
    for (let node = ROOT; node >= 0; node = this.queue.pop()) {
      if (this.size >= this.capacity || quest.shouldStop(this.size)) return false;
      this.walkTo(node);
      if (this.size < quest.pruneFrom || !this.reach.isDeadEnd(this.board)) this.expand(quest);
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
    for (let at = node; at !== ROOT; at = this.parents[at]!) line.push(this.steps[at]!);
    return line.reverse();
  }

  private expand(quest: SearchGoal): void {
    const safe = safeStep(this.board);
    if (safe !== 0 && this.addChild(safe, quest)) return;
    const count = listSteps(this.board, this.choices);
    for (let index = 0; index < count; index++) this.addChild(this.choices[index]!, quest);
  }

  /** Adds the position after `step`, and says whether play may go on from there. */
  private addChild(step: SearchStep, quest: SearchGoal): boolean {
    const { board } = this;
    const swaps = quest.isAbstract && isSwap(board, step);
    if (swaps && !isUsefulSwap(board, step)) return true;
    board.apply(step);
    const isAllowed = this.avoided.size === 0 || !this.avoided.has(board.hashLow);
    const isNew =
      quest.isAbstract && !swaps
        ? isAllowed && this.seen.add(abstractHash(board), board.knownCount)
        : this.seen.add(board.hashLow, board.hashHigh);
    if (isNew) {
      const node = this.size++;
      this.parents[node] = this.at;
      this.steps[node] = step;
      this.depths[node] = this.depths[this.at]! + 1;
      if (board.exposesUnseen(sourceOf(step)) || board.knownCount === 0) quest.onGoal(node);
      else this.queue.push(node, quest.cost(node));
    }
    board.apply(reversed(step));
    return isAllowed;
  }

  private walkTo(node: number): void {
    const { board, parents, steps, depths } = this;
    while (this.at !== node && depths[this.at]! >= depths[node]!) {
      board.apply(reversed(steps[this.at]!));
      this.at = parents[this.at]!;
    }
    if (this.at === node) return;
    this.walkTo(parents[node]!);
    board.apply(steps[node]!);
    this.at = node;
  }
}
