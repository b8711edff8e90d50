import { hiddenCount, isWon, type Move, type Position, play, type VariantKey } from "../../engine";
import type { SearchBoard } from "../core/board";
import { Reachability } from "../core/reachability";
import { type SearchStep, toMove } from "../core/steps";
import { SearchTree } from "../core/tree";
import { type Evaluator, loadEvaluator } from "../evaluation/evaluator";
import { type PositionView, viewOf } from "../view";
import { canFinish, planFinish } from "./finish";
import { FULL_PLAN_BUDGET, findPlans } from "./plans";

const tree = new SearchTree();
const reachability = new Reachability();

export const loadAutoPlayer = async (variant: VariantKey): Promise<AutoPlayer> =>
  new AutoPlayer(await loadEvaluator(variant));

/**
 * Plays the best plan every time and never undoes. This is what "by hints alone" means: a chance of
 * winning is this player's chance, and a deal is easy if this player wins it.
 */
export class AutoPlayer {
  constructor(readonly evaluate: Evaluator) {}

  /**
   * Returns the best plan from the face-up cards, or an empty line if none is found. `budgetIfNone`
   * is how many positions the search may visit while it has no plan.
   */
  plan(view: PositionView, budgetIfNone: number): SearchStep[] {
    if (tree.board.load(view).unseenCount === 0) return planFinish(tree, view, []) ?? [];
    return findPlans(tree, view, [], this.evaluate, budgetIfNone)[0] ?? [];
  }

  /** Every move of a game, until it is won or no plan is left. */
  lineFrom(start: Position): Move[] {
    const line: Move[] = [];
    for (let position = start; ; ) {
      const moves = this.plan(viewOf(position), FULL_PLAN_BUDGET).map(toMove);
      if (moves.length === 0) return line;
      line.push(...moves);
      position = moves.reduce(play, position);
    }
  }

  /** Whether the game that `lineFrom` plays is won. It stops as soon as the result is certain. */
  wins(start: Position, budgetIfNone: number): boolean {
    for (let position = start; !isWon(position); ) {
      const view = viewOf(position);
      if (reachability.isLost(tree.board.load(view))) return false;
      if (hiddenCount(position) === 0) return canFinish(tree, view);
      const steps = this.plan(view, budgetIfNone);
      if (steps.length === 0) return false;
      position = steps.map(toMove).reduce(play, position);
    }
    return true;
  }

  /** The board is shared, so it is valid only until the next call of any method. */
  boardAfter(view: PositionView, steps: readonly SearchStep[]): SearchBoard {
    return tree.board.load(view).play(steps);
  }
}
