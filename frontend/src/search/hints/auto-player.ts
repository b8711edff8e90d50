import { hiddenCount, isWon, type Move, type Position, play, type VariantKey } from "../../engine";
import type { SearchBoard } from "../core/board";
import { Reachability } from "../core/reachability";
import { type SearchStep, toMove } from "../core/steps";
import { SearchTree } from "../core/tree";
import { winChance } from "../evaluation/chance";
import { type Evaluator, loadEvaluator } from "../evaluation/evaluator";
import { type PositionView, viewOf } from "../view";
import { canFinish, planFinish } from "./finish";
import { FULL_PLAN_BUDGET, findPlans } from "./plans";

const tree = new SearchTree();
const reach = new Reachability();

export const loadAutoPlayer = async (variant: VariantKey): Promise<AutoPlayer> =>
  new AutoPlayer(await loadEvaluator(variant));

/** One who plays the best plan every time and never undoes. Chances and ratings are this player's. */
export class AutoPlayer {
  constructor(readonly judge: Evaluator) {}

  /** The best plan from the face-up cards, or no steps. */
  plan(view: PositionView, lastResort: number): SearchStep[] {
    if (tree.board.load(view).unseenCount === 0) return planFinish(tree, view, []) ?? [];
    return findPlans(tree, view, [], this.judge, lastResort)[0] ?? [];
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

  /** Whether such a game is won. It is cut short once that is certain either way. */
  wins(start: Position, lastResort: number): boolean {
    for (let position = start; !isWon(position); ) {
      const view = viewOf(position);
      if (reach.isLost(tree.board.load(view))) return false;
      if (hiddenCount(position) === 0) return canFinish(tree, view);
      const steps = this.plan(view, lastResort);
      if (steps.length === 0) return false;
      position = steps.map(toMove).reduce(play, position);
    }
    return true;
  }

  /** The chance of winning, and the plan that it rests on while any card is face down. */
  assess(view: PositionView): { chance: number; plan: SearchStep[] } {
    const { board } = tree;
    if (board.load(view).knownCount === 0) return { chance: 1, plan: [] };
    if (reach.isLost(board)) return { chance: 0, plan: [] };
    if (board.unseenCount === 0) return { chance: Number(canFinish(tree, view)), plan: [] };
    const plan = this.plan(view, FULL_PLAN_BUDGET);
    return { chance: plan.length > 0 ? this.chanceAfter(view, plan) : 0, plan };
  }

  /** The chance after steps that turn a card over, before that card is seen. */
  chanceAfter(view: PositionView, steps: readonly SearchStep[]): number {
    const board = this.boardAfter(view, steps);
    return reach.isLost(board) ? 0 : winChance(board, this.judge);
  }

  /** It lasts until the next call of any method. */
  boardAfter(view: PositionView, steps: readonly SearchStep[]): SearchBoard {
    return tree.board.load(view).play(steps);
  }
}
