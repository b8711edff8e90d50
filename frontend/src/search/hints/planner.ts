import { SearchBoard } from "../core/board";
import { Reachability } from "../core/reachability";
import { type SearchStep, toMove } from "../core/steps";
import { SearchTree } from "../core/tree";
import { winChance } from "../evaluation/chance";
import { type Evaluator, loadEvaluator } from "../evaluation/evaluator";
import type { EndingCheck, HintResult } from "../results";
import { MISTAKE_LOSS } from "../review/marks";
import { findBoundary } from "../solver/boundary";
import { FULL_BUDGET, Solver } from "../solver/solver";
import { neverYield } from "../time-slicing";
import type { PositionView, ViewedLine } from "../view";
import { isStuck } from "./dead-end";
import { planFinish } from "./finish";
import { findPlans, QUICK_PLAN_BUDGET } from "./plans";
import { reasonFor } from "./reason";

const MOST_PLANS = 3;
/** The budget for a way on through cards once seen, from each position that is tried. */
const SOLVER_BUDGET = 15_000;

/** A step of a plan in hand, the layout that it is made in, and the hash that it leads to. */
interface PlannedStep {
  readonly step: SearchStep;
  readonly from: string;
  readonly to: number;
}

/** A position, and those that a plan from it must not pass through. */
interface SearchStart {
  readonly view: PositionView;
  readonly earlier: readonly PositionView[];
}

/** Gives hints and outlooks, and keeps the plans that it last offered. */
export class HintPlanner {
  private readonly tree = new SearchTree();
  private readonly board = new SearchBoard();
  private readonly reach = new Reachability();
  private offeredPlans: readonly (readonly PlannedStep[])[] = [];

  constructor(private readonly solver = new Solver()) {}

  async hint({ views }: ViewedLine): Promise<HintResult> {
    const here = this.startAfter(views, views.length - 1);
    const judge = await loadEvaluator(here.view.variant);
    if (this.board.load(here.view).knownCount === 0) return { kind: "none", proven: false };
    const kept = this.restOfOfferedPlan(here);
    // A win needs no rival, and looking for one at every move would be slow.
    const fresh =
      kept && this.board.load(here.view).unseenCount === 0 ? [] : this.plansFrom(here, judge);
    const lines = kept ? [kept, ...fresh.filter(([first]) => first !== kept[0])] : fresh;
    return lines.length > 0 ? this.offer(here.view, lines) : this.hintFromSolver(views);
  }

  async checkEnding(view: PositionView): Promise<EndingCheck> {
    // Fetched ahead, in case the network has gone by the first hint. That call reports a failure.
    loadEvaluator(view.variant).catch(() => {});
    const { unseenCount: hidden, knownCount: showing } = this.board.load(view);
    if (showing === 0) return { kind: "open" };
    const line = hidden === 0 ? planFinish(this.tree, view, []) : null;
    if (line) return { kind: "finish", line: line.map(toMove) };
    return { kind: isStuck(this.tree, view) ? "stuck" : "open" };
  }

  /** No position from before a card turned over can come again, so those need no avoiding. */
  private startAfter(views: readonly PositionView[], moves: number): SearchStart {
    const faceDown = ({ columns }: PositionView) =>
      columns.reduce((sum, { down, known }) => sum + down + known.length, 0);
    const view = views[moves] as PositionView;
    const left = faceDown(view);
    return { view, earlier: views.slice(0, moves).filter((before) => faceDown(before) === left) };
  }

  /** The rest of a plan in hand, if the player is on it and it leads only to new positions. */
  private restOfOfferedPlan({ view, earlier }: SearchStart): SearchStep[] | undefined {
    const layout = this.board.load(view).layoutKey();
    const visited = new Set(earlier.map((position) => this.board.load(position).hashLow));
    for (const plan of this.offeredPlans) {
      const index = plan.findIndex((stage) => stage.from === layout);
      const rest = index < 0 ? [] : plan.slice(index);
      if (rest.length === 0 || rest.some((stage) => visited.has(stage.to))) continue;
      return rest.map((stage) => stage.step);
    }
    return undefined;
  }

  /** The plans that a short search finds, the best first. */
  private plansFrom({ view, earlier }: SearchStart, judge: Evaluator): SearchStep[][] {
    const { tree, reach } = this;
    const { unseenCount: hidden, knownFaceDownCount: veiled } = this.board.load(view);
    if (hidden === 0) {
      const win = veiled === 0 && planFinish(tree, view, earlier);
      return win ? [win] : [];
    }
    if (veiled === 0)
      return this.withoutMistakes(view, findPlans(tree, view, earlier, judge), judge);
    const wary: Evaluator = (board, moves) =>
      reach.isLost(board) ? -Infinity : judge(board, moves);
    const lines = findPlans(tree, view, earlier, wary, QUICK_PLAN_BUDGET);
    const hopeful = lines.filter((line) => !this.solver.isLostAfter(view, line));
    return this.withoutMistakes(view, hopeful, judge);
  }

  /** Leaves out the plans that look so much worse than the first that a review would blame them. */
  private withoutMistakes(
    view: PositionView,
    lines: SearchStep[][],
    judge: Evaluator,
  ): SearchStep[][] {
    const chances = lines.map((line) => winChance(this.board.load(view).play(line), judge));
    return lines.filter((_, index) => Number(chances[0]) - Number(chances[index]) < MISTAKE_LOSS);
  }

  private offer(view: PositionView, found: readonly SearchStep[][]): HintResult {
    const lines = found
      .filter((line, index) => index === 0 || !this.solver.isLostAfter(view, line))
      .slice(0, MOST_PLANS);
    this.rememberPlans(view, lines);
    const plans = lines.map((line) => ({
      moves: line.map(toMove),
      reason: reasonFor(this.board.load(view), line),
    }));
    return { kind: "plans", plans };
  }

  private rememberPlans(view: PositionView, lines: readonly SearchStep[][]): void {
    const { board } = this;
    this.offeredPlans = lines.map((line) => {
      board.load(view);
      return line.map((step) => {
        const from = board.layoutKey();
        board.apply(step);
        return { step, from, to: board.hashLow };
      });
    });
  }

  /** Looks harder for a way on, from here or else from as few moves back as it can. */
  private async hintFromSolver(views: readonly PositionView[]): Promise<HintResult> {
    const end = views.length - 1;
    const probe = (moves: number) => {
      const { view, earlier } = this.startAfter(views, moves);
      return this.solver.solve(
        view,
        earlier,
        moves === 0 ? FULL_BUDGET : SOLVER_BUDGET,
        neverYield,
      );
    };
    const { lastWinnable: open, firstLost: closed } = await findBoundary(
      end,
      await probe(end),
      probe,
    );
    if (!open) return { kind: "none", proven: closed === 0 };
    const { view, earlier } = this.startAfter(views, open.moves);
    const line = this.solver.shortenLine(view, earlier, open.line);
    this.rememberPlans(view, [line]);
    // The way on may begin as the player's own line did, and those moves can stand.
    let moves = open.moves;
    for (const stage of this.offeredPlans[0]?.slice(1) ?? []) {
      if (
        moves === end ||
        stage.from !== this.board.load(views[moves + 1] as PositionView).layoutKey()
      )
        break;
      moves++;
    }
    if (moves < end) return { kind: "back", moves };
    return this.offer(views[end] as PositionView, [line.slice(end - open.moves)]);
  }
}
