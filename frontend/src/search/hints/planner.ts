/**
 * Chooses hints.
 *
 * Normally a short search finds up to three plans (`plans.ts`). The planner remembers them, and
 * keeps offering a plan for as long as the player follows it. If the short search finds nothing,
 * the solver searches harder with the cards seen so far, first from this position and then from
 * earlier ones. The hint is then to undo to the latest position that has a plan.
 *
 * No plan returns to a position that the game has already been in, so hints never go in circles.
 */
import type { Move } from "../../engine";
import { SearchBoard } from "../core/board";
import { toSteps } from "../core/move-generation";
import { Reachability } from "../core/reachability";
import { type SearchStep, toMove } from "../core/steps";
import { SearchTree } from "../core/tree";
import { winChance } from "../evaluation/chance";
import { type Evaluator, loadEvaluator } from "../evaluation/evaluator";
import type { EndingCheck, HintResult } from "../results";
import { findBoundary } from "../solver/boundary";
import { FULL_BUDGET, Solver } from "../solver/solver";
import { neverYield } from "../time-slicing";
import type { PositionView, ViewedLine } from "../view";
import { explainChoice, type PlannerFindings } from "./choice";
import { isStuck } from "./dead-end";
import { planFinish } from "./finish";
import { findPlans, QUICK_PLAN_BUDGET } from "./plans";
import { reasonFor } from "./reason";
import { explainSteps } from "./step-reasons";

const MAX_PLANS = 3;
/** A plan whose chance is this much below the best plan's is not offered. */
const TOO_MUCH_WORSE = 0.15;
/** The solver's budget for each position that `hintFromSolver` tries. */
export const SOLVER_BUDGET = 15_000;

/** A step of an offered plan, with the `layoutKey` before it and the hash after it. */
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

/**
 * A planner remembers the plans that it last offered, so all the hints that a player asks for must
 * come from the same one. The review makes its own.
 */
export class HintPlanner {
  private readonly tree = new SearchTree();
  private readonly board = new SearchBoard();
  private readonly reachability = new Reachability();
  private offeredPlans: readonly (readonly PlannedStep[])[] = [];

  constructor(private readonly solver = new Solver()) {}

  async hint({ views }: ViewedLine): Promise<HintResult> {
    const here = this.startAfter(views, views.length - 1);
    const evaluate = await loadEvaluator(here.view.variant);
    if (this.board.load(here.view).knownCount === 0) return { kind: "none", proven: false };
    const continued = this.restOfOfferedPlan(here);
    // A winning line needs no alternatives, and searching for them at every move would be slow.
    const searched =
      continued && this.board.load(here.view).unseenCount === 0
        ? []
        : this.plansFrom(here, evaluate);
    const fresh = this.withoutPoorPlans(here.view, searched, evaluate);
    const lines = continued
      ? [continued, ...fresh.filter(([first]) => first !== continued[0])]
      : fresh;
    const findings = this.findingsAt(here.view, searched, evaluate);
    return lines.length > 0
      ? this.offer(here.view, lines, findings)
      : this.hintFromSolver(views, findings);
  }

  /** Makes the next hint independent of earlier ones. */
  forgetPlans(): void {
    this.offeredPlans = [];
  }

  async checkEnding(view: PositionView): Promise<EndingCheck> {
    const { unseenCount, knownCount } = this.board.load(view);
    if (knownCount === 0) return { kind: "open" };
    const line = unseenCount === 0 ? planFinish(this.tree, view, []) : null;
    if (line) return { kind: "finish", line: line.map(toMove) };
    return { kind: isStuck(this.tree, view) ? "stuck" : "open" };
  }

  /**
   * Returns the position after `moves` moves, with the earlier ones that a plan must avoid. A
   * position from before the last card turned over cannot recur, so it is left out.
   */
  private startAfter(views: readonly PositionView[], moves: number): SearchStart {
    const faceDown = ({ columns }: PositionView) =>
      columns.reduce((sum, { down, known }) => sum + down + known.length, 0);
    const view = views[moves] as PositionView;
    const faceDownNow = faceDown(view);
    return {
      view,
      earlier: views.slice(0, moves).filter((before) => faceDown(before) === faceDownNow),
    };
  }

  /**
   * The rest of an offered plan, if the player is following it and it leads only to new positions.
   */
  private restOfOfferedPlan({ view, earlier }: SearchStart): SearchStep[] | undefined {
    const layout = this.board.load(view).layoutKey();
    const visited = new Set(earlier.map((position) => this.board.load(position).hashLow));
    for (const plan of this.offeredPlans) {
      const index = plan.findIndex((planned) => planned.from === layout);
      const rest = index < 0 ? [] : plan.slice(index);
      if (rest.length === 0 || rest.some((planned) => visited.has(planned.to))) continue;
      return rest.map((planned) => planned.step);
    }
    return undefined;
  }

  /** The plans that a short search finds, the best first. */
  private plansFrom({ view, earlier }: SearchStart, evaluate: Evaluator): SearchStep[][] {
    const { tree, reachability } = this;
    const { unseenCount, knownFaceDownCount } = this.board.load(view);
    if (unseenCount === 0) {
      const win = knownFaceDownCount === 0 && planFinish(tree, view, earlier);
      return win ? [win] : [];
    }
    if (knownFaceDownCount === 0) return findPlans(tree, view, earlier, evaluate);
    // The player has undone moves, so some face-down cards are known and more losses can be proven.
    const evaluateUnlessLost: Evaluator = (board, moves) =>
      reachability.isLost(board) ? -Infinity : evaluate(board, moves);
    const lines = findPlans(tree, view, earlier, evaluateUnlessLost, QUICK_PLAN_BUDGET);
    return lines.filter((line) => !this.solver.isLostAfter(view, line));
  }

  private withoutPoorPlans(
    view: PositionView,
    lines: SearchStep[][],
    evaluate: Evaluator,
  ): SearchStep[][] {
    if (lines.length < 2) return lines;
    const chances = lines.map((line) => winChance(this.board.load(view).play(line), evaluate));
    return lines.filter((_, index) => Number(chances[0]) - Number(chances[index]) < TOO_MUCH_WORSE);
  }

  /** What `explainChoice` needs in order to compare the hint with a rival move. */
  private findingsAt(
    view: PositionView,
    searched: readonly SearchStep[][],
    evaluate: Evaluator,
  ): PlannerFindings {
    const isProvenLostAfter = (moves: readonly Move[]) =>
      this.solver.isLostAfter(view, toSteps(this.board.load(view), moves));
    return {
      plans: searched.map((line) => line.map(toMove)),
      isProvenLostAfter,
      chanceAfter: (plan) => {
        if (isProvenLostAfter(plan)) return 0;
        const line = toSteps(this.board.load(view), plan);
        return winChance(this.board.load(view).play(line), evaluate);
      },
    };
  }

  private offer(
    view: PositionView,
    found: readonly SearchStep[][],
    findings: PlannerFindings,
  ): HintResult {
    const lines = found
      .filter((line, index) => index === 0 || !this.solver.isLostAfter(view, line))
      .slice(0, MAX_PLANS);
    this.rememberPlans(view, lines);
    const plans = lines.map((line, rank) => {
      const moves = line.map(toMove);
      return {
        moves,
        reason: reasonFor(this.board.load(view), line),
        steps: explainSteps(view, moves),
        choice: rank === 0 ? explainChoice(view, moves, findings) : null,
      };
    });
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

  /** Asks the solver for a plan from this position, or else from as few moves back as possible. */
  private async hintFromSolver(
    views: readonly PositionView[],
    findings: PlannerFindings,
  ): Promise<HintResult> {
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
    const { lastWinnable, firstLost } = await findBoundary(end, await probe(end), probe);
    if (!lastWinnable) return { kind: "none", proven: firstLost === 0 };
    const { view, earlier } = this.startAfter(views, lastWinnable.moves);
    const line = this.solver.shortenLine(view, earlier, lastWinnable.line);
    this.rememberPlans(view, [line]);
    // The plan may begin with the moves that the player made. Those need not be undone.
    let moves = lastWinnable.moves;
    for (const planned of this.offeredPlans[0]?.slice(1) ?? []) {
      if (
        moves === end ||
        planned.from !== this.board.load(views[moves + 1] as PositionView).layoutKey()
      )
        break;
      moves++;
    }
    if (moves < end) return { kind: "back", moves };
    return this.offer(views[end] as PositionView, [line.slice(end - lastWinnable.moves)], findings);
  }
}
