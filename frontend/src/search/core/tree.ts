// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
import type { View } from "../view";
import { Board } from "./board";
import { listSteps, MAX_STEPS, safeStep } from "./generate";
import { hasPurpose, isSwapping, outlineOf } from "./outline";
import { Queue } from "./queue";
import { Reach } from "./reach";
import { Seen } from "./seen";
import { reversed, type Step, sourceOf } from "./steps";

/** The most positions that a search for a hint may hold. */
const CAPACITY = 20_000;
export const NODES = CAPACITY + MAX_STEPS;
/** The most positions that a search may be told to avoid: those of the longest log. */
const AVOIDED = 20_000;
export const ROOT = 0;
/** Most searches end before this many positions, and so never pay for pruning. */
export const LONG_SEARCH = 1000;

/** What a search is for. Its methods are called with the tree's board at `node`. */
export interface Quest {
  /** Lower ranks are explored first. */
  rank(node: number): number;
  /** Hears of a node where a card turns over or the game is won. */
  arrive(node: number): void;
  /** After so many positions, each is tested for being hopeless: slower, but it cuts whole branches. */
  readonly pruneFrom: number;
  /** Whether to stop, now that so many positions have been met. */
  enough(positions: number): boolean;
  /** Lets one position of each outline stand for all. That is far quicker, but proves nothing. */
  readonly byOutline?: boolean;
}

/** Best-first search over the known cards, on one board that is walked from node to node. */
export class Tree {
  readonly board = new Board();
  private readonly reach = new Reach();
  private readonly parents: Int32Array;
  private readonly steps: Int32Array;
  private readonly depths: Int32Array;
  private readonly queue: Queue;
  private readonly seen: Seen;
  private readonly avoided = new Set<number>();
  private readonly choices = new Int32Array(MAX_STEPS);
  private at = ROOT;
  /** How many positions the last search met. */
  size = 0;

  constructor(private readonly capacity = CAPACITY) {
    this.parents = new Int32Array(capacity + MAX_STEPS);
    this.steps = new Int32Array(capacity + MAX_STEPS);
    this.depths = new Int32Array(capacity + MAX_STEPS);
    this.queue = new Queue(capacity + MAX_STEPS);
    this.seen = new Seen(capacity + AVOIDED);
  }

  /** Searches from `view`, never entering a position of `avoid`. True if none was left to try. */
  explore(view: View, avoid: readonly View[], quest: Quest): boolean {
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
      if (this.size >= this.capacity || quest.enough(this.size)) return false;
      this.walkTo(node);
      if (this.size < quest.pruneFrom || !this.reach.isHopeless(this.board)) this.expand(quest);
    }
    return true;
  }

  depthOf(node: number): number {
    return this.depths[node]!;
  }

  parentOf(node: number): number {
    return this.parents[node]!;
  }

  stepTo(node: number): Step {
    return this.steps[node]!;
  }

  lineTo(node: number): Step[] {
    const line: Step[] = [];
    for (let at = node; at !== ROOT; at = this.parents[at]!) line.push(this.steps[at]!);
    return line.reverse();
  }

  private expand(quest: Quest): void {
    const safe = safeStep(this.board);
    if (safe !== 0 && this.branch(safe, quest)) return;
    const count = listSteps(this.board, this.choices);
    for (let index = 0; index < count; index++) this.branch(this.choices[index]!, quest);
  }

  /** Adds the position after `step`, and says whether play may go on from there. */
  private branch(step: Step, quest: Quest): boolean {
    const { board } = this;
    const isSwap = quest.byOutline && isSwapping(board, step);
    if (isSwap && !hasPurpose(board, step)) return true;
    board.apply(step);
    const isAllowed = this.avoided.size === 0 || !this.avoided.has(board.hashLow);
    const isNew =
      quest.byOutline && !isSwap
        ? isAllowed && this.seen.add(outlineOf(board), board.showing)
        : this.seen.add(board.hashLow, board.hashHigh);
    if (isNew) {
      const node = this.size++;
      this.parents[node] = this.at;
      this.steps[node] = step;
      this.depths[node] = this.depths[this.at]! + 1;
      if (board.isBared(sourceOf(step)) || board.showing === 0) quest.arrive(node);
      else this.queue.push(node, quest.rank(node));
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
