// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes

import { floorOf, mixHash, type SearchBoard } from "../core/board";
import { Reachability } from "../core/reachability";
import { RULES } from "../core/rules";
import type { SearchStep } from "../core/steps";
import { SearchTree } from "../core/tree";
import type { Verdict } from "../results";
import type { YieldControl } from "../time-slicing";
import type { PositionView } from "../view";
import { LossProver } from "./loss-prover";
import { shorten } from "./shorten";

/** What each thing adds to a position's rank. */
interface Strategy {
  readonly veiled: number;
  readonly unsorted: number;
  /** At most this much more for each unsorted card, drawn afresh for each pass. */
  readonly noise: number;
  /** A card that is not yet home. */
  readonly away: number;
  readonly move: number;
}

const GREEDY: Strategy = { veiled: 10, unsorted: 5, noise: 10, away: 1, move: 0 };
const NOISY: Strategy = { veiled: 4, unsorted: 0, noise: 30, away: 1, move: 1 };
const SHORT_LINE: Strategy = { veiled: 2, unsorted: 3, noise: 2, away: 4, move: 3 };

/** Enough to decide nearly every deal, in about a second at most. */
export const FULL_BUDGET = 160_000;
const FIRST_PASS = 500;
const GROWTH = 3;
const LARGEST_PASS = 100_000;
const SHORTENING_PASS = 3000;
/** How many outlines may be spent on showing that a line which turns a card leads nowhere. */
const QUICK_PROOF = 100;

export interface SolverResult {
  /** With unseen cards, `winnable` means only that one can be turned over with hope left. */
  readonly verdict: Verdict;
  readonly line: SearchStep[];
}

/**
 * Looks for a line to the next unseen card, or to a win if there is none, and for a proof that
 * nothing wins. Told every card it is a solver; told those once seen it is the hints' memory.
 */
export class Solver {
  private readonly tree = new SearchTree(LARGEST_PASS);
  private readonly reach = new Reachability();
  private readonly doom = new LossProver(this.tree.board);
  private readonly costs = new Int32Array(52);

  /** `budget` counts positions and outlines. With positions to `avoid`, a loss proves nothing. */
  async solve(
    view: PositionView,
    avoid: readonly PositionView[],
    budget: number,
    pause: YieldControl,
  ): Promise<SolverResult> {
    const { tree, doom } = this;
    if (tree.board.load(view).knownCount === 0) return { verdict: "winnable", line: [] };
    const { hasEqualParents } = tree.board.rules;
    let left = budget;
    let seed = 0;
    let isHopeful = false;
    for (let size = FIRST_PASS; left > 0; size *= GROWTH) {
      let isCramped = false;
      for (const style of size === FIRST_PASS ? [GREEDY] : [GREEDY, NOISY, NOISY]) {
        const { line, isExhausted, spent } = this.pass(
          view,
          avoid,
          style,
          seed++,
          Math.min(left, size),
        );
        if (line) return { verdict: "winnable", line };
        if (isExhausted && !hasEqualParents) return { verdict: "unwinnable", line: [] };
        isCramped ||= isExhausted;
        left -= spent;
        await pause();
      }
      if (!isHopeful && left > 0) {
        tree.board.load(view);
        const fate = doom.proveWithUnlimitedGroups(size / 4, left);
        if (fate === "lost") return { verdict: "unwinnable", line: [] };
        isHopeful = fate === "hopeful";
        left -= doom.visited;
      }
      // Only where the outlines ran out is there a prospect of trying every position.
      if (isCramped) {
        const all = this.pass(view, avoid, GREEDY, seed++, Math.min(left, 8 * size), false);
        if (all.line) return { verdict: "winnable", line: all.line };
        if (all.isExhausted) return { verdict: "unwinnable", line: [] };
        left -= all.spent;
      }
    }
    return { verdict: "unknown", line: [] };
  }

  /** Whether one greedy pass of so many positions wins. */
  winsEasily(view: PositionView, positions: number): boolean {
    return this.pass(view, [], GREEDY, 0, positions).line !== null;
  }

  /** A line that does as well as one that `solve` found, in as few moves as are quickly had. */
  shortenLine(
    view: PositionView,
    avoid: readonly PositionView[],
    line: SearchStep[],
  ): SearchStep[] {
    const { board } = this.tree;
    const barred = new Set(avoid.map((position) => board.load(position).hashLow));
    const trim = (steps: SearchStep[]) =>
      shorten(board, view, steps, barred, () => !this.isProvenLost());
    const brief = this.pass(view, avoid, SHORT_LINE, 0, SHORTENING_PASS).line;
    const [first, second] = [trim(line), brief && trim(brief)];
    return second && second.length < first.length ? second : first;
  }

  /** Whether a short proof shows that nothing wins once `line` has been played. */
  isLostAfter(view: PositionView, line: readonly SearchStep[]): boolean {
    this.tree.board.load(view).play(line);
    return this.isProvenLost();
  }

  private isProvenLost(): boolean {
    const { board } = this.tree;
    if (board.knownCount + board.unseenCount === 0) return false;
    return this.reach.isLost(board) || this.doom.prove(QUICK_PROOF) === "lost";
  }

  private pass(
    view: PositionView,
    avoid: readonly PositionView[],
    style: Strategy,
    seed: number,
    size: number,
    byOutline = RULES[view.variant].hasEqualParents,
  ) {
    const { tree, costs } = this;
    for (let card = 0; card < 52; card++) {
      costs[card] =
        style.unsorted + ((mixHash(52 * seed, card, 0x2c1b3c6d) >>> 8) % (style.noise + 1));
    }
    let found = -1;
    let outlines = 0;
    const isExhausted = tree.explore(view, avoid, {
      isAbstract: byOutline,
      pruneFrom: 0,
      cost: (node) => style.move * tree.depthOf(node) + this.estimateWork(tree.board, style),
      onGoal: (node) => {
        this.doom.visited = 0;
        if (found < 0 && !this.isProvenLost()) found = node;
        outlines += this.doom.visited;
      },
      shouldStop: (positions) => found >= 0 || positions + outlines >= size,
    });
    return {
      line: found < 0 ? null : tree.lineTo(found),
      isExhausted,
      spent: tree.size + outlines,
    };
  }

  private estimateWork(board: SearchBoard, style: Strategy): number {
    let work = style.veiled * board.knownFaceDownCount + style.away * board.knownCount;
    for (let column = 0; column < board.columns; column++) {
      for (let slot = board.top[column]!; slot > floorOf(column); slot--) {
        if (!board.isSorted(column, slot)) work += this.costs[board.cards[slot]!]!;
      }
    }
    return work;
  }
}
