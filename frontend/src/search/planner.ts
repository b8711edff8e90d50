import { Board } from "./core/board";
import { Reach } from "./core/reach";
import { type Step, toMove } from "./core/steps";
import { Tree } from "./core/tree";
import { chanceOn } from "./evaluation/chance";
import { type Judge, loadJudge } from "./evaluation/judge";
import { planFinish } from "./finish";
import { noPause } from "./pause";
import { HASTY, planTurns } from "./plan";
import { reasonFor } from "./reason";
import type { EndingCheck, HintResult } from "./results";
import { MISTAKE } from "./review/marks";
import { findBoundary } from "./solver/boundary";
import { FULL_BUDGET, Solver } from "./solver/solver";
import { isStuck } from "./stuck";
import type { Course, View } from "./view";

const MOST_PLANS = 3;
/** The budget for a way on through cards once seen, from each position that is tried. */
const PROBE = 15_000;

/** A step of a plan in hand, the layout that it is made in, and the hash that it leads to. */
interface Stage {
  readonly step: Step;
  readonly from: string;
  readonly to: number;
}

/** A position, and those that a plan from it must not pass through. */
interface Spot {
  readonly view: View;
  readonly earlier: readonly View[];
}

/** Gives hints and outlooks, and keeps the plans that it last offered. */
export class Planner {
  private readonly tree = new Tree();
  private readonly board = new Board();
  private readonly reach = new Reach();
  private hand: readonly (readonly Stage[])[] = [];

  constructor(private readonly solver = new Solver()) {}

  async hint({ views }: Course): Promise<HintResult> {
    const here = this.spotAfter(views, views.length - 1);
    const judge = await loadJudge(here.view.variant);
    if (this.board.load(here.view).showing === 0) return { kind: "none", proven: false };
    const kept = this.resume(here);
    // A win needs no rival, and looking for one at every move would be slow.
    const fresh =
      kept && this.board.load(here.view).hidden === 0 ? [] : this.plansFrom(here, judge);
    const lines = kept ? [kept, ...fresh.filter(([first]) => first !== kept[0])] : fresh;
    return lines.length > 0 ? this.offer(here.view, lines) : this.lookFurther(views);
  }

  async outlook(view: View): Promise<EndingCheck> {
    // Fetched ahead, in case the network has gone by the first hint. That call reports a failure.
    loadJudge(view.variant).catch(() => {});
    const { hidden, showing } = this.board.load(view);
    if (showing === 0) return { kind: "open" };
    const line = hidden === 0 ? planFinish(this.tree, view, []) : null;
    if (line) return { kind: "finish", line: line.map(toMove) };
    return { kind: isStuck(this.tree, view) ? "stuck" : "open" };
  }

  /** No position from before a card turned over can come again, so those need no avoiding. */
  private spotAfter(views: readonly View[], moves: number): Spot {
    const faceDown = ({ columns }: View) =>
      columns.reduce((sum, { down, known }) => sum + down + known.length, 0);
    const view = views[moves] as View;
    const left = faceDown(view);
    return { view, earlier: views.slice(0, moves).filter((before) => faceDown(before) === left) };
  }

  /** The rest of a plan in hand, if the player is on it and it leads only to new positions. */
  private resume({ view, earlier }: Spot): Step[] | undefined {
    const layout = this.board.load(view).layout();
    const visited = new Set(earlier.map((position) => this.board.load(position).hashLow));
    for (const plan of this.hand) {
      const index = plan.findIndex((stage) => stage.from === layout);
      const rest = index < 0 ? [] : plan.slice(index);
      if (rest.length === 0 || rest.some((stage) => visited.has(stage.to))) continue;
      return rest.map((stage) => stage.step);
    }
    return undefined;
  }

  /** The plans that a short search finds, the best first. */
  private plansFrom({ view, earlier }: Spot, judge: Judge): Step[][] {
    const { tree, reach } = this;
    const { hidden, veiled } = this.board.load(view);
    if (hidden === 0) {
      const win = veiled === 0 && planFinish(tree, view, earlier);
      return win ? [win] : [];
    }
    if (veiled === 0) return this.contenders(view, planTurns(tree, view, earlier, judge), judge);
    const wary: Judge = (board, moves) => (reach.isDoomed(board) ? -Infinity : judge(board, moves));
    const lines = planTurns(tree, view, earlier, wary, HASTY);
    const hopeful = lines.filter((line) => !this.solver.leadsNowhere(view, line));
    return this.contenders(view, hopeful, judge);
  }

  /** Leaves out the plans that look so much worse than the first that a review would blame them. */
  private contenders(view: View, lines: Step[][], judge: Judge): Step[][] {
    const chances = lines.map((line) => chanceOn(this.board.load(view).play(line), judge));
    return lines.filter((_, index) => Number(chances[0]) - Number(chances[index]) < MISTAKE);
  }

  private offer(view: View, found: readonly Step[][]): HintResult {
    const lines = found
      .filter((line, index) => index === 0 || !this.solver.leadsNowhere(view, line))
      .slice(0, MOST_PLANS);
    this.keep(view, lines);
    const plans = lines.map((line) => ({
      moves: line.map(toMove),
      reason: reasonFor(this.board.load(view), line),
    }));
    return { kind: "plans", plans };
  }

  private keep(view: View, lines: readonly Step[][]): void {
    const { board } = this;
    this.hand = lines.map((line) => {
      board.load(view);
      return line.map((step) => {
        const from = board.layout();
        board.apply(step);
        return { step, from, to: board.hashLow };
      });
    });
  }

  /** Looks harder for a way on, from here or else from as few moves back as it can. */
  private async lookFurther(views: readonly View[]): Promise<HintResult> {
    const end = views.length - 1;
    const probe = (moves: number) => {
      const { view, earlier } = this.spotAfter(views, moves);
      return this.solver.solve(view, earlier, moves === 0 ? FULL_BUDGET : PROBE, noPause);
    };
    const { open, closed } = await findBoundary(end, await probe(end), probe);
    if (!open) return { kind: "none", proven: closed === 0 };
    const { view, earlier } = this.spotAfter(views, open.moves);
    const line = this.solver.polish(view, earlier, open.line);
    this.keep(view, [line]);
    // The way on may begin as the player's own line did, and those moves can stand.
    let moves = open.moves;
    for (const stage of this.hand[0]?.slice(1) ?? []) {
      if (moves === end || stage.from !== this.board.load(views[moves + 1] as View).layout()) break;
      moves++;
    }
    if (moves < end) return { kind: "back", moves };
    return this.offer(views[end] as View, [line.slice(end - open.moves)]);
  }
}
