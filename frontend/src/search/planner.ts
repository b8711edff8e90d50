import type { Counsel, Outlook } from "./advice";
import { Board } from "./core/board";
import { type Step, toMove } from "./core/steps";
import { Tree } from "./core/tree";
import { planFinish } from "./finish";
import { planTurn } from "./plan";
import { reasonFor } from "./reason";
import { isStuck } from "./stuck";
import { type Judge, loadJudge } from "./value/judge";
import type { Course, View } from "./view";

/** A step of the plan in hand, the layout that it is made in, and the hash that it leads to. */
interface Stage {
  readonly step: Step;
  readonly from: string;
  readonly to: number;
}

/** The adviser itself, which thinks on the caller's thread. */
export class Planner {
  private readonly tree = new Tree();
  private readonly board = new Board();
  private plan: readonly Stage[] = [];

  async hint({ views }: Course): Promise<Counsel> {
    const seen = views.map((view) => ({
      ...view,
      columns: view.columns.map(({ down, known, up }) => ({
        down: down + known.length,
        known: [],
        up,
      })),
    }));
    const view = seen.pop() as View;
    const { hidden } = this.board.load(view);
    const earlier = seen.filter((before) => this.board.load(before).hidden === hidden);
    const judge = await loadJudge(view.variant);
    const line = this.resume(view, earlier) ?? this.replan(view, earlier, judge);
    if (!line?.length) return { kind: "none", proven: false };
    const reason = reasonFor(this.board.load(view), line);
    return { kind: "plans", plans: [{ moves: line.map(toMove), reason }] };
  }

  async outlook(view: View): Promise<Outlook> {
    // Fetched ahead, in case the network has gone by the first hint. That call reports a failure.
    loadJudge(view.variant).catch(() => {});
    const { hidden, showing } = this.board.load(view);
    if (showing === 0) return { kind: "open" };
    const line = hidden === 0 ? planFinish(this.tree, view, []) : null;
    if (line) return { kind: "finish", line: line.map(toMove) };
    return { kind: isStuck(this.tree, view) ? "stuck" : "open" };
  }

  /** The rest of the plan in hand, if the player is on it and it leads only to new positions. */
  private resume(view: View, earlier: readonly View[]): Step[] | null {
    const layout = this.board.load(view).layout();
    const index = this.plan.findIndex((stage) => stage.from === layout);
    if (index < 0) return null;
    const rest = this.plan.slice(index);
    const visited = new Set(earlier.map((position) => this.board.load(position).hashLow));
    return rest.some((stage) => visited.has(stage.to)) ? null : rest.map((stage) => stage.step);
  }

  private replan(view: View, earlier: readonly View[], judge: Judge): Step[] | null {
    const { board, tree } = this;
    const line =
      board.load(view).hidden > 0
        ? planTurn(tree, view, earlier, judge)
        : planFinish(tree, view, earlier);
    this.plan = (line ?? []).map((step) => {
      const from = board.layout();
      board.apply(step);
      return { step, from, to: board.hashLow };
    });
    return line;
  }
}
