/**
 * The one source of the chances that a player is shown. docs/review.md describes the method.
 *
 * When a new card turns up, the chance becomes the estimate for that position. Until the next one
 * does, only the cost of the player's moves lowers it. The estimates of two neighbouring positions
 * differ mostly by noise, so a move costs only a fitted part of that difference.
 */
import { type Card, faceOf, hiddenCount, type Move, type Position, play } from "../../engine";
import { SearchBoard } from "../core/board";
import { isSafe, toStep } from "../core/move-generation";
import { rulesOf } from "../core/rules";
import {
  HOME,
  isSameStep,
  payloadOf,
  type SearchStep,
  sourceOf,
  targetOf,
  toMove,
} from "../core/steps";
import { logistic, logOddsOf } from "../evaluation/chance";
import { loadEvaluator } from "../evaluation/evaluator";
import { type CostShares, tuningOf } from "../evaluation/tuning";
import { reasonFor } from "../hints/reason";
import type { Plan } from "../results";
import type { Solver } from "../solver/solver";
import type { YieldControl } from "../time-slicing";
import { type PositionView, viewOf } from "../view";
import { isRealChoice } from "./accuracy";
import {
  type Decision,
  decisionAfter,
  decisionsUpTo,
  followsNewCard,
  turnedColumn,
  unseenCount,
  viewAt,
} from "./decisions";
import { CHANCE_UNIT, clampEstimate, Estimator, roundChance } from "./estimator";
import { findFault } from "./fault";
import { HintedMoves } from "./hinted-moves";
import type { MoveMark, ReviewRow } from "./results";

/**
 * A move is a slip if it lowers the chance by at least `SLIP_LOSS`, and a mistake from
 * `MISTAKE_LOSS`. Both are differences: a fall from 40% to 25% is a loss of 0.15.
 */
export const SLIP_LOSS = 0.07;
const MISTAKE_LOSS = 0.15;
/** A move costs nothing if its plain estimate is within this many log-odds of the best plan's. */
const NEGLIGIBLE_DROP = 0.1;

const markFor = (loss: number): MoveMark | null =>
  loss >= MISTAKE_LOSS ? "mistake" : loss >= SLIP_LOSS ? "slip" : null;

/** How far a move's estimate lies below the best plan's. */
export interface EstimatedDrop {
  readonly logOdds: number;
  /** Whether the move turns over an unseen card. */
  readonly isTurning: boolean;
  /** The unseen cards, as a share of those that a deal has face down. */
  readonly unseenShare: number;
}

/** What is left of a chance after a move with this drop. */
export function afterDrop(chance: number, drop: EstimatedDrop, shares: CostShares): number {
  const { turning, early, late } = shares;
  const share = drop.isTurning ? turning : late + (early - late) * drop.unseenShare;
  return clampEstimate(logistic(logOddsOf(chance) - share * drop.logOdds));
}

/** The chance at a decision. */
export interface RunningChance {
  readonly chance: number;
  /** Whether the chance does not yet allow for cards that the player saw in undone moves. */
  readonly isStale: boolean;
}

const board = new SearchBoard();

/**
 * Why a move can cost nothing: it can be moved straight back, or it sends home a card that nothing
 * needs. Null for any other move.
 */
export function whyHarmless(view: PositionView, move: Move): "reversible" | "safe" | null {
  const step = toStep(board.load(view), move);
  const source = sourceOf(step);
  if (source === HOME) return "reversible";
  const goesHome = targetOf(step) === HOME;
  if (goesHome && isSafe(board, payloadOf(step))) return "safe";
  if (goesHome && !board.rules.variant.allowsTakeBack) return null;
  const slot = (board.top[source] as number) - (goesHome ? 0 : payloadOf(step) - 1);
  return board.isBuilt(source, slot) ? "reversible" : null;
}

/** The start of a line, up to the first move that decides something or turns a card over. */
export function untilDecided(start: Position, line: readonly Move[]): Move[] {
  let position = start;
  const index = line.findIndex((move) => {
    const before = position;
    position = play(before, move);
    return !whyHarmless(viewOf(before), move) || hiddenCount(position) < hiddenCount(before);
  });
  return line.slice(0, index < 0 ? undefined : index + 1);
}

const exposesUnseen = (view: PositionView, step: SearchStep): boolean =>
  board.load(view).play([step]).exposesUnseen(sourceOf(step));

export const toPlan = (view: PositionView, steps: readonly SearchStep[]): Plan => ({
  moves: steps.map(toMove),
  reason: reasonFor(board.load(view), steps),
});

/** Judges the moves of one deal. */
export class MoveJudge {
  private readonly hintedMoves: HintedMoves;

  private constructor(
    readonly estimator: Estimator,
    solver: Solver,
  ) {
    this.hintedMoves = new HintedMoves(estimator, solver);
  }

  static async load({ variant }: PositionView, solver: Solver, yieldControl: YieldControl) {
    return new MoveJudge(new Estimator(await loadEvaluator(variant), solver, yieldControl), solver);
  }

  /** The chance at any decision. Only the moves since the last new card need to be judged. */
  async chanceAt(decision: Decision): Promise<RunningChance> {
    const [first, ...later] = decisionsUpTo(decision, followsNewCard);
    let running = await this.freshChance(first as Decision);
    for (const next of later) {
      const { decision: before, move } = next.previous as NonNullable<Decision["previous"]>;
      const after = await this.chanceAfter(before, move, running.chance);
      running = await this.chanceOnReaching(next, { ...running, chance: after });
    }
    return running;
  }

  /** The row for the move that led to `next`, and the chance at `next`. */
  async rowFor(next: Decision, running: RunningChance): Promise<[ReviewRow, RunningChance]> {
    const { decision, move } = next.previous as NonNullable<Decision["previous"]>;
    const row = await this.rowBeforeTurning(decision, move, running.chance);
    const reached = await this.chanceOnReaching(next, { ...running, chance: row.after });
    const card: Card | undefined = next.position.columns[turnedColumn(next)]?.cards.at(-1);
    if (card === undefined) return [row, reached];
    const luck = roundChance(reached.chance - row.after);
    const hasLuckFromUndo = luck !== 0 && (running.isStale || learnedByUndoing(next));
    return [{ ...row, turned: faceOf(card), luck, hasLuckFromUndo }, reached];
  }

  /** All that can be said of a move without seeing a card that it turns over. */
  async rowBeforeTurning(decision: Decision, move: Move, chance: number): Promise<ReviewRow> {
    const view = viewAt(decision);
    const after = await this.chanceAfter(decision, move, chance);
    const loss = roundChance(Math.max(0, chance - after));
    const mayCount = whyHarmless(view, move) === null && isRealChoice(board.load(view), chance);
    const isHelped =
      decision.isAfterPeek ||
      decision.isHintAsked ||
      (mayCount && (await this.hintedMoves.isAskedFor(decision, move)));
    const row: ReviewRow = {
      chance,
      after,
      loss,
      turned: null,
      luck: 0,
      hasLuckFromUndo: false,
      mark: null,
      better: null,
      reason: null,
      isHelped,
      isChoice: mayCount && !isHelped,
    };
    if (loss === 0) return row;
    const [best] = (await this.estimator.estimate(view)).plans;
    if (!best) {
      return {
        ...row,
        reason: loss > CHANCE_UNIT ? { kind: "already-lost" } : null,
        isChoice: false,
      };
    }
    const better = toPlan(view, best);
    return { ...row, mark: markFor(loss), better, reason: findFault(view, move, better.moves) };
  }

  /** The chance after a move, given the chance before it. It uses no card that is unseen. */
  async chanceAfter(decision: Decision, move: Move, chance: number): Promise<number> {
    const view = viewAt(decision);
    if (chance === 0) return 0;
    const harmless = whyHarmless(view, move);
    // Once every card is known, sending cards home can bring a win within the search's reach.
    const maySettle = harmless === "safe" && chance < 1 && unseenCount(decision) === 0;
    if (harmless && !maySettle) return chance;
    const before = await this.estimator.estimate(view);
    const [best] = before.plans;
    const step = toStep(board.load(view), move);
    if (best && isSameStep(step, best[0])) return before.chance === 1 ? 1 : chance;

    const reached = await this.estimateAfter(decision, move);
    if (reached.chance === 1) return 1;
    if (harmless) return chance;
    if (!best) return this.chanceWithoutPlan(decision, move, chance, reached.chance);
    const isSettled = chance === 1 || before.chance === 1 || reached.chance === 0;
    const after = isSettled
      ? Math.min(chance, reached.chance)
      : await this.chanceMinusCost(decision, move, chance);
    return after < chance && (await this.hintedMoves.isHinted(decision, move)) ? chance : after;
  }

  /** The chance after several moves, of which only the last may turn a card over. */
  async chanceAlong(decision: Decision, moves: readonly Move[], chance: number): Promise<number> {
    const [move, ...rest] = moves;
    if (!move) return chance;
    const after = await this.chanceAfter(decision, move, chance);
    return this.chanceAlong(decisionAfter(decision, move), rest, after);
  }

  /** Null if the move looks as good as the best plan, or if a search has settled either of them. */
  async estimateDrop(decision: Decision, move: Move): Promise<EstimatedDrop | null> {
    const view = viewAt(decision);
    const before = await this.estimator.estimate(view);
    const reached = await this.estimateAfter(decision, move);
    const [best] = before.plans;
    if (!best || before.chance === 1 || reached.chance === 0) return null;
    if (logOddsOf(before.chance) - logOddsOf(reached.chance) < NEGLIGIBLE_DROP) return null;
    const deeper = (plan: readonly SearchStep[] | null) =>
      logOddsOf(plan ? this.estimator.oneCardDeeper(view, plan) : CHANCE_UNIT);
    const logOdds = deeper(best) - deeper(reached.plan);
    const unseenShare = Math.min(1, unseenCount(decision) / rulesOf(view).dealtDown);
    return logOdds > 0 ? { logOdds, isTurning: reached.plan?.length === 1, unseenShare } : null;
  }

  /** The estimate after a move, and the best plan that begins with that move. */
  async estimateAfter(decision: Decision, move: Move) {
    const view = viewAt(decision);
    const step = toStep(board.load(view), move);
    if (exposesUnseen(view, step)) {
      // The estimate before the move uses the last unseen card only if that gives a win. To keep
      // the two estimates comparable, this one uses it only if either of them is a win.
      const exact = await this.estimator.withLastCard(view, [step]);
      const isExact =
        exact !== null && (exact === 1 || (await this.estimator.estimate(view)).chance === 1);
      return { chance: isExact ? exact : this.estimator.atEndOf(view, [step]), plan: [step] };
    }
    const { chance, plans } = await this.estimator.estimate(viewAt(decisionAfter(decision, move)));
    const plan = plans[0] ? [step, ...plans[0]] : chance === 1 ? [step] : null;
    return { chance, plan };
  }

  /** Returns `chance` reduced by the estimated cost of the move. */
  private async chanceMinusCost(decision: Decision, move: Move, chance: number): Promise<number> {
    const drop = await this.estimateDrop(decision, move);
    const { costShares } = tuningOf(decision.position.variant.key);
    return drop ? afterDrop(chance, drop, costShares) : chance;
  }

  /**
   * Returns the chance after a move from a position where no plan was found. No other move is known
   * to be better, so the chance falls only if the face-up cards now prove the game lost.
   */
  private async chanceWithoutPlan(decision: Decision, move: Move, chance: number, reached: number) {
    if (reached > 0) return Math.max(chance, reached);
    // Cards seen in undone moves may prove a loss that the chance does not yet reflect. That fall
    // is normally counted as the luck of the next card to turn over. It happens at once only if the
    // face-up cards alone prove the loss.
    const next = decisionAfter(decision, move);
    if (turnedColumn(next) >= 0) return chance;
    return (await this.estimator.estimate(viewOf(next.position))).chance === 0 ? 0 : chance;
  }

  private async freshChance(decision: Decision): Promise<RunningChance> {
    return { chance: (await this.estimator.estimate(viewAt(decision))).chance, isStale: false };
  }

  /**
   * Returns the chance on arriving at `next`. It is estimated afresh if a new card has just turned
   * up. Cards seen in undone moves are luck too, but a row has luck only if its move turns a card
   * over, so they do not change the chance until such a move is made.
   */
  private async chanceOnReaching(next: Decision, after: RunningChance): Promise<RunningChance> {
    const isStale = after.isStale || learnedByUndoing(next);
    const takesNews = followsNewCard(next) || (isStale && turnedColumn(next) >= 0);
    return takesNews ? this.freshChance(next) : { chance: after.chance, isStale };
  }
}

/** Whether moves that were made from this decision, and undone, showed new cards. */
function learnedByUndoing(decision: Decision): boolean {
  if (!decision.previous) return false;
  const unseenOnArrival =
    unseenCount(decision.previous.decision) - Number(followsNewCard(decision));
  return unseenCount(decision) < unseenOnArrival;
}
