// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
import type { View } from "../view";
import { Board } from "./board";
import { listSteps, MAX_STEPS, safeStep } from "./generate";
import { Queue } from "./queue";
import { Reach } from "./reach";
import { Seen } from "./seen";
import { reversed, type Step, sourceOf } from "./steps";

/** The most positions that any search may hold. */
const CAPACITY = 20_000;
export const NODES = CAPACITY + MAX_STEPS;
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
}

/** Best-first search over the visible cards, on one board that is walked from node to node. */
export class Tree {
  readonly board = new Board();
  private readonly reach = new Reach();
  private readonly parents = new Int32Array(NODES);
  private readonly steps = new Int32Array(NODES);
  private readonly depths = new Int32Array(NODES);
  private readonly queue = new Queue(NODES);
  private readonly seen = new Seen();
  private readonly avoided = new Set<number>();
  private readonly choices = new Int32Array(MAX_STEPS);
  private size = 0;
  private at = ROOT;

  /** Searches from `view`, never entering a position of `avoid`. True if none was left to try. */
  explore(view: View, avoid: readonly View[], quest: Quest): boolean {
    this.seen.clear();
    this.avoided.clear();
    for (const position of avoid) {
      this.seen.add(this.board.load(position));
      this.avoided.add(this.board.hashLow);
    }
    this.seen.add(this.board.load(view));
    this.queue.clear();
    this.size = 1;
    this.at = ROOT;
    for (let node = ROOT; node >= 0; node = this.queue.pop()) {
      if (this.size >= CAPACITY || quest.enough(this.size)) return false;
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
    board.apply(step);
    const isNew = this.seen.add(board);
    const isAllowed = isNew || !this.avoided.has(board.hashLow);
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
