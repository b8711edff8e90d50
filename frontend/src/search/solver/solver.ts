// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
/**
 * The page's solver. It is a smaller relative of the server's (games/solver/solving.py).
 *
 * It works in rounds, each three times larger than the last. A round makes a few quick best-first
 * passes with different costs and fresh random noise, because restarting finds wins sooner than one
 * long search does. It then tries to prove a loss with the `LossProver`. If a quick pass ran out of
 * positions, it also tries an exhaustive pass, which decides the position if it finishes.
 *
 * Budgets count positions and never time, so every machine gives the same answer.
 */

import { floorOf, mixHash, type SearchBoard } from "../core/board";
import { Reachability } from "../core/reachability";
import { rulesOf } from "../core/rules";
import type { SearchStep } from "../core/steps";
import { SearchTree } from "../core/tree";
import type { Verdict } from "../results";
import type { YieldControl } from "../time-slicing";
import type { PositionView } from "../view";
import { LossProver } from "./loss-prover";
import { shorten } from "./shorten";

/**
 * Each number is a weight: what one of the things in its comment adds to a position's cost. The
 * cheapest position is expanded first. `core/rules.ts` defines the terms.
 */
interface Strategy {
  /** A known card that is face down. */
  readonly faceDown: number;
  /** A card that is unbuilt, or built on a lower card. */
  readonly unsorted: number;
  /** At most this much more for each unsorted card, drawn afresh for each pass. */
  readonly noise: number;
  /** A card that is not yet home. */
  readonly notHome: number;
  readonly move: number;
}

const GREEDY: Strategy = { faceDown: 10, unsorted: 5, noise: 10, notHome: 1, move: 0 };
const NOISY: Strategy = { faceDown: 4, unsorted: 0, noise: 30, notHome: 1, move: 1 };
const SHORT_LINE: Strategy = { faceDown: 2, unsorted: 3, noise: 2, notHome: 4, move: 3 };
const SHORT_WIN: Strategy = { faceDown: 3, unsorted: 3, noise: 3, notHome: 3, move: 3 };

/** Enough to decide nearly every deal, in about a second at most. */
export const FULL_BUDGET = 160_000;
const FIRST_PASS = 500;
const GROWTH = 3;
const LARGEST_PASS = 100_000;
const SHORTENING_PASS = 3000;
const SHORT_WIN_PASS = 6000;
/** The budget for proving that a position is lost after a line that turns a card over. */
const QUICK_PROOF = 100;

export interface SolverResult {
  /**
   * If some cards are unseen, `winnable` only means that `line` turns one over and is not proven to
   * lose.
   */
  readonly verdict: Verdict;
  readonly line: SearchStep[];
}

/**
 * Given a view of every card, it looks for a win. Given only the cards seen so far, as for a hint,
 * it looks for a line that turns over an unseen card.
 */
export class Solver {
  private readonly tree = new SearchTree(LARGEST_PASS);
  private readonly reachability = new Reachability();
  private readonly prover = new LossProver(this.tree.board);
  /** By card: what it costs in the current pass while it is unsorted, noise included. */
  private readonly costs = new Int32Array(52);

  /**
   * `budget` counts real and abstract positions. The line enters no position in `avoid`, so if that
   * is not empty, `unwinnable` may only mean that every win passes through one of them.
   */
  async solve(
    view: PositionView,
    avoid: readonly PositionView[],
    budget: number,
    yieldControl: YieldControl,
  ): Promise<SolverResult> {
    const { tree, prover } = this;
    if (tree.board.load(view).knownCount === 0) return { verdict: "winnable", line: [] };
    const { hasEqualParents } = tree.board.rules;
    let left = budget;
    let seed = 0;
    let isUnprovable = false;
    for (let size = FIRST_PASS; left > 0; size *= GROWTH) {
      let ranOutOfPositions = false;
      for (const strategy of size === FIRST_PASS ? [GREEDY] : [GREEDY, NOISY, NOISY]) {
        const { line, isExhausted, spent } = this.pass(
          view,
          avoid,
          strategy,
          seed++,
          Math.min(left, size),
        );
        if (line) return { verdict: "winnable", line };
        // Without equal parents a quick pass skips nothing, so running out of positions is a proof.
        if (isExhausted && !hasEqualParents) return { verdict: "unwinnable", line: [] };
        ranOutOfPositions ||= isExhausted;
        left -= spent;
        await yieldControl();
      }
      if (!isUnprovable && left > 0) {
        tree.board.load(view);
        const proof = prover.proveWithUnlimitedGroups(size / 4, left);
        if (proof === "lost") return { verdict: "unwinnable", line: [] };
        isUnprovable = proof === "unprovable";
        left -= prover.visited;
      }
      // Trying every real position is only feasible if a quick pass ran out of abstract ones.
      if (ranOutOfPositions) {
        const exhaustive = this.pass(view, avoid, GREEDY, seed++, Math.min(left, 8 * size), false);
        if (exhaustive.line) return { verdict: "winnable", line: exhaustive.line };
        if (exhaustive.isExhausted) return { verdict: "unwinnable", line: [] };
        left -= exhaustive.spent;
      }
    }
    return { verdict: "unknown", line: [] };
  }

  /** Whether one greedy pass of so many positions wins. */
  winsEasily(view: PositionView, positions: number): boolean {
    return this.pass(view, [], GREEDY, 0, positions).line !== null;
  }

  /** One quick pass that favours short wins. Each seed tries the moves in another order. */
  tryShortWin(view: PositionView, seed: number): SearchStep[] | null {
    return this.pass(view, [], SHORT_WIN, seed, SHORT_WIN_PASS).line;
  }

  /** Shortens a line that `solve` found, as far as a quick effort can. */
  shortenLine(
    view: PositionView,
    avoid: readonly PositionView[],
    line: SearchStep[],
  ): SearchStep[] {
    const { board } = this.tree;
    const avoidedHashes = new Set(avoid.map((position) => board.load(position).hashLow));
    const trim = (steps: SearchStep[]) =>
      shorten(board, view, steps, avoidedHashes, () => !this.isProvenLost());
    const shortLine = this.pass(view, avoid, SHORT_LINE, 0, SHORTENING_PASS).line;
    const [first, second] = [trim(line), shortLine && trim(shortLine)];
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
    return this.reachability.isLost(board) || this.prover.prove(QUICK_PROOF) === "lost";
  }

  /**
   * One best-first search of about `size` positions. Returns its line if it found one, whether it
   * ran out of positions to try, and how much of the budget it spent.
   */
  private pass(
    view: PositionView,
    avoid: readonly PositionView[],
    strategy: Strategy,
    seed: number,
    size: number,
    isAbstract = rulesOf(view).hasEqualParents,
  ) {
    const { tree, costs } = this;
    for (let card = 0; card < 52; card++) {
      const random = mixHash(52 * seed, card, 0x2c1b3c6d) >>> 8;
      costs[card] = strategy.unsorted + (random % (strategy.noise + 1));
    }
    let found = -1;
    let proofPositions = 0;
    const isExhausted = tree.explore(view, avoid, {
      isAbstract,
      pruneFrom: 0,
      cost: (node) => strategy.move * tree.depthOf(node) + this.estimateWork(tree.board, strategy),
      onGoal: (node) => {
        // `isProvenLost` does not always run the prover, so clear the count of its last proof.
        this.prover.visited = 0;
        if (found < 0 && !this.isProvenLost()) found = node;
        proofPositions += this.prover.visited;
      },
      shouldStop: (positions) => found >= 0 || positions + proofPositions >= size,
    });
    return {
      line: found < 0 ? null : tree.lineTo(found),
      isExhausted,
      spent: tree.size + proofPositions,
    };
  }

  private estimateWork(board: SearchBoard, strategy: Strategy): number {
    let work = strategy.faceDown * board.knownFaceDownCount + strategy.notHome * board.knownCount;
    for (let column = 0; column < board.columns; column++) {
      for (let slot = board.top[column]!; slot > floorOf(column); slot--) {
        if (!board.isSorted(column, slot)) work += this.costs[board.cards[slot]!]!;
      }
    }
    return work;
  }
}
