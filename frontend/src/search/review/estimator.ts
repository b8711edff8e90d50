/**
 * Estimates the chance of winning from a view alone. `judge.ts` turns these estimates into the
 * chances that a player is shown.
 */
import type { Card } from "../../engine";
import { Reachability } from "../core/reachability";
import { type SearchStep, sourceOf } from "../core/steps";
import { SearchTree } from "../core/tree";
import { winChance } from "../evaluation/chance";
import type { Evaluator } from "../evaluation/evaluator";
import { isStuck } from "../hints/dead-end";
import { planFinish } from "../hints/finish";
import { SOLVER_BUDGET } from "../hints/planner";
import { FULL_PLAN_BUDGET, findPlans, QUICK_PLAN_BUDGET } from "../hints/plans";
import type { Solver } from "../solver/solver";
import type { YieldControl } from "../time-slicing";
import type { PositionView } from "../view";
import { unseenCards } from "./reshuffle";

/** Chances are whole multiples of this, so that printing four decimals changes no sum. */
export const CHANCE_UNIT = 0.0001;
/** The most unseen cards that `oneCardDeeper` tries, and the search's budget for each. */
const DEEPER_CARDS = 8;
const DEEPER_BUDGET = 1000;
/** The solver's budget once every card is known. */
const ENDGAME_BUDGET = 40_000;

export const roundChance = (chance: number): number => Math.round(chance * 10_000) / 10_000;

/**
 * Rounds a chance and keeps it strictly between 0 and 1. Those two values are reserved for
 * *settled* positions, where a search has proven a loss or found a win.
 */
export const clampEstimate = (chance: number): number =>
  roundChance(Math.min(1 - CHANCE_UNIT, Math.max(CHANCE_UNIT, chance)));

export interface Estimate {
  /** Exactly 0 if a loss is proven, and exactly 1 if a win has been found. */
  readonly chance: number;
  /** The best plan for each first step, best first. The chance assumes the first. May be empty. */
  readonly plans: readonly (readonly SearchStep[])[];
}

const LOST: Estimate = { chance: 0, plans: [] };
/** No plan was found, but nothing is proven. */
const UNDECIDED: Estimate = { chance: CHANCE_UNIT, plans: [] };

const tree = new SearchTree();
const reachability = new Reachability();

/** Remembers its estimates, so one estimator must serve only one deal. */
export class Estimator {
  private readonly estimates = new Map<string, Estimate>();

  constructor(
    private readonly evaluate: Evaluator,
    private readonly solver: Solver,
    private readonly yieldControl: YieldControl,
  ) {}

  /** No column of the view may expose an unseen card. */
  async estimate(view: PositionView): Promise<Estimate> {
    const key = tree.board.load(view).layoutKey();
    const estimate = this.estimates.get(key) ?? (await this.search(view));
    this.estimates.set(key, estimate);
    return estimate;
  }

  /** The network's estimate after steps that expose an unseen card, before that card is seen. */
  atEndOf(view: PositionView, steps: readonly SearchStep[]): number {
    if (this.solver.isLostAfter(view, steps)) return 0;
    return clampEstimate(winChance(tree.board.load(view).play(steps), this.evaluate));
  }

  /**
   * Estimates the same chance as `atEndOf`, but as the mean over several cards that might turn up.
   * The network overrates the plan that it likes best, and looking one card further removes much of
   * that error.
   */
  oneCardDeeper(view: PositionView, steps: readonly SearchStep[]): number {
    const unseen = unseenCards(view);
    const tries = Math.min(DEEPER_CARDS, unseen.length);
    // The network's own estimate counts as one more sample, so that a small sample of cards cannot
    // make the result look certain.
    let sum = this.atEndOf(view, steps);
    for (let index = 0; index < tries; index++) {
      const card = unseen[Math.floor(((index + 0.5) * unseen.length) / tries)] as Card;
      sum += this.quickChance(viewWithTurnedCard(view, steps, card));
    }
    return clampEstimate(sum / (tries + 1));
  }

  /**
   * The estimate after steps that expose the only unseen card, or null if there are more. The last
   * card can be worked out from the others, so using it gives nothing away.
   */
  async withLastCard(view: PositionView, steps: readonly SearchStep[]): Promise<number | null> {
    const [card, ...others] = unseenCards(view);
    if (card === undefined || others.length > 0) return null;
    return (await this.estimate(viewWithTurnedCard(view, steps, card))).chance;
  }

  private quickChance(view: PositionView): number {
    const board = tree.board.load(view);
    if (reachability.isLost(board)) return 0;
    if (board.unseenCount === 0) return Number(this.solver.winsEasily(view, QUICK_PLAN_BUDGET));
    const [plan] = findPlans(tree, view, [], this.evaluate, DEEPER_BUDGET);
    return plan ? this.atEndOf(view, plan) : 0;
  }

  /** Searches as the hints do: briefly at first, and with the solver if that finds nothing. */
  private async search(view: PositionView): Promise<Estimate> {
    const board = tree.board.load(view);
    if (board.knownCount === 0) return { chance: 1, plans: [] };
    if (reachability.isLost(board)) return LOST;
    const hasUnseen = board.unseenCount > 0;
    const found = async (plans: SearchStep[][]): Promise<Estimate> => {
      const best = plans[0] as SearchStep[];
      const isWin = !hasUnseen || (await this.withLastCard(view, best)) === 1;
      return { chance: isWin ? 1 : this.atEndOf(view, best), plans };
    };
    const plans = this.shortSearch(view);
    if (plans.length > 0) return found(plans);
    if (isStuck(tree, view)) return LOST;
    const budget = hasUnseen ? SOLVER_BUDGET : ENDGAME_BUDGET;
    const { verdict, line } = await this.solver.solve(view, [], budget, this.yieldControl);
    if (verdict === "winnable") return found([this.solver.shortenLine(view, [], line)]);
    return verdict === "unwinnable" ? LOST : UNDECIDED;
  }

  /** The plans of the hints' short search that are not proven to lose. */
  private shortSearch(view: PositionView): SearchStep[][] {
    const { unseenCount, knownFaceDownCount } = tree.board.load(view);
    if (unseenCount === 0) {
      const win = knownFaceDownCount === 0 && planFinish(tree, view, []);
      return win ? [win] : [];
    }
    const budget = knownFaceDownCount > 0 ? QUICK_PLAN_BUDGET : FULL_PLAN_BUDGET;
    const plans = findPlans(tree, view, [], this.evaluate, budget);
    return plans.filter((plan) => !this.solver.isLostAfter(view, plan));
  }
}

/** The view after steps that expose an unseen card, if that card turns out to be `card`. */
function viewWithTurnedCard(
  view: PositionView,
  steps: readonly SearchStep[],
  card: Card,
): PositionView {
  const exposed = tree.board.load(view).play(steps).toView();
  const column = sourceOf(steps.at(-1) as SearchStep);
  const columns = exposed.columns.map((pile, at) =>
    at === column ? { down: pile.down - 1, known: [], up: [card] } : pile,
  );
  return { ...exposed, columns };
}
