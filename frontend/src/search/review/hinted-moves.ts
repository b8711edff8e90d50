/** Recognises the moves that hints gave or would have given, so that a review never blames them. */
import { isSameMove, type Move } from "../../engine";
import { toMove } from "../core/steps";
import { HintPlanner } from "../hints/planner";
import type { Solver } from "../solver/solver";
import { type Decision, followsNewCard, viewAt, viewedLineAt } from "./decisions";
import type { Estimator } from "./estimator";

/** How many moves back a plan may have begun. */
const LONGEST_PLAN = 80;

type Plans = readonly (readonly Move[])[];

export class HintedMoves {
  private readonly plans = new Map<Decision, Plans>();
  /** Created when first needed, because it allocates a whole search tree. */
  private planner?: HintPlanner;

  constructor(
    private readonly estimator: Estimator,
    private readonly solver: Solver,
  ) {}

  /** Whether the move begins or continues a plan that hints put first, or offered when asked. */
  isHinted(decision: Decision, move: Move): Promise<boolean> {
    return this.followsPlan(decision, move, () => true);
  }

  /** Whether the move begins or continues a plan from a hint that the player asked for. */
  isAskedFor(decision: Decision, move: Move): Promise<boolean> {
    return this.followsPlan(decision, move, ({ isHintAsked }) => isHintAsked);
  }

  private async followsPlan(
    decision: Decision,
    move: Move,
    mayBeginAt: (decision: Decision) => boolean,
  ): Promise<boolean> {
    const moves = [move];
    const isFollowed = (plan: readonly Move[]) =>
      moves.every((made, index) => isSameMove(made, plan[index]));
    for (let at = decision; ; at = at.previous.decision) {
      if (mayBeginAt(at) && (await this.plansAt(at)).some(isFollowed)) return true;
      // A plan ends when it shows a new card.
      if (!at.previous || followsNewCard(at) || moves.length === LONGEST_PLAN) return false;
      moves.unshift(at.previous.move);
    }
  }

  private async plansAt(decision: Decision): Promise<Plans> {
    let plans = this.plans.get(decision);
    if (!plans) {
      const [best = []] = (await this.estimator.estimate(viewAt(decision))).plans;
      // The planner also avoids earlier positions and remembers why it went back. Asking it takes
      // time in proportion to the whole line, so it is asked only where a player starts a plan.
      const mayStartPlan =
        decision.isHintAsked ||
        decision.undoneFrom ||
        !decision.previous ||
        followsNewCard(decision);
      plans = [best.map(toMove), ...(mayStartPlan ? await this.askPlanner(decision) : [])];
      this.plans.set(decision, plans);
    }
    return plans;
  }

  private async askPlanner(decision: Decision): Promise<Plans> {
    this.planner ??= new HintPlanner(this.solver);
    const { planner } = this;
    planner.forgetPlans();
    if (decision.undoneFrom) await planner.hint(viewedLineAt(decision.undoneFrom));
    const hint = await planner.hint(viewedLineAt(decision));
    if (hint.kind !== "plans") return [];
    return hint.plans.slice(0, decision.isHintAsked ? undefined : 1).map(({ moves }) => moves);
  }
}
