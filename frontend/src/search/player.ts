import { hiddenCount, isWon, type Move, type Position, play, type VariantKey } from "../engine";
import type { Board } from "./core/board";
import { Reach } from "./core/reach";
import { type Step, toMove } from "./core/steps";
import { Tree } from "./core/tree";
import { chanceOn } from "./evaluation/chance";
import { type Judge, loadJudge } from "./evaluation/judge";
import { canFinish, planFinish } from "./finish";
import { LAST_RESORT, planTurns } from "./plan";
import { type View, viewOf } from "./view";

const tree = new Tree();
const reach = new Reach();

export const loadPlayer = async (variant: VariantKey): Promise<Player> =>
  new Player(await loadJudge(variant));

/** One who plays the best plan every time and never undoes. Chances and ratings are this player's. */
export class Player {
  constructor(readonly judge: Judge) {}

  /** The best plan from the face-up cards, or no steps. */
  plan(view: View, lastResort: number): Step[] {
    if (tree.board.load(view).hidden === 0) return planFinish(tree, view, []) ?? [];
    return planTurns(tree, view, [], this.judge, lastResort)[0] ?? [];
  }

  /** Every move of a game, until it is won or no plan is left. */
  lineFrom(start: Position): Move[] {
    const line: Move[] = [];
    for (let position = start; ; ) {
      const moves = this.plan(viewOf(position), LAST_RESORT).map(toMove);
      if (moves.length === 0) return line;
      line.push(...moves);
      position = moves.reduce(play, position);
    }
  }

  /** Whether such a game is won. It is cut short once that is certain either way. */
  wins(start: Position, lastResort: number): boolean {
    for (let position = start; !isWon(position); ) {
      const view = viewOf(position);
      if (reach.isDoomed(tree.board.load(view))) return false;
      if (hiddenCount(position) === 0) return canFinish(tree, view);
      const steps = this.plan(view, lastResort);
      if (steps.length === 0) return false;
      position = steps.map(toMove).reduce(play, position);
    }
    return true;
  }

  /** The chance of winning, and the plan that it rests on while any card is face down. */
  prospect(view: View): { chance: number; plan: Step[] } {
    const { board } = tree;
    if (board.load(view).showing === 0) return { chance: 1, plan: [] };
    if (reach.isDoomed(board)) return { chance: 0, plan: [] };
    if (board.hidden === 0) return { chance: Number(canFinish(tree, view)), plan: [] };
    const plan = this.plan(view, LAST_RESORT);
    return { chance: plan.length > 0 ? this.chanceAfter(view, plan) : 0, plan };
  }

  /** The chance after steps that turn a card over, before that card is seen. */
  chanceAfter(view: View, steps: readonly Step[]): number {
    const board = this.boardAfter(view, steps);
    return reach.isDoomed(board) ? 0 : chanceOn(board, this.judge);
  }

  /** It lasts until the next call of any method. */
  boardAfter(view: View, steps: readonly Step[]): Board {
    return tree.board.load(view).play(steps);
  }
}
