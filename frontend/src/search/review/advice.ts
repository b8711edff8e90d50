/** The chances and the best moves at a position of the analysis board. */
import { isSameMove, type Move } from "../../engine";
import { SearchBoard } from "../core/board";
import { listSteps, MAX_STEPS } from "../core/move-generation";
import { toMove } from "../core/steps";
import type { AdviceRequest } from "../protocol";
import type { Solver } from "../solver/solver";
import type { YieldControl } from "../time-slicing";
import { type Decision, decisionAfter, lastDecision, viewAt } from "./decisions";
import { MoveJudge, toPlan } from "./judge";
import type { CandidateMove, CursorAdvice, ReviewRow } from "./results";

/** How many best moves are shown. `.choices` in analysis-board.css has room for three in a row. */
export const MOVES_SHOWN = 3;

const board = new SearchBoard();
const steps = new Int32Array(MAX_STEPS);

export async function adviseAt(
  solver: Solver,
  { game, tried, needsUnseenCard }: AdviceRequest,
  yieldControl: YieldControl,
): Promise<CursorAdvice> {
  const judge = await MoveJudge.load(game.start, solver, yieldControl);
  let decision = lastDecision(game);
  let running = await judge.chanceAt(decision);
  const rows: ReviewRow[] = [];
  for (const move of tried) {
    if (needsUnseenCard && rows.length === tried.length - 1) {
      const row = await judge.rowBeforeTurning(decision, move, running.chance);
      return { chance: row.after, best: [], tried: [...rows, row], needsUnseenCard };
    }
    decision = decisionAfter(decision, move);
    const [row, reached] = await judge.rowFor(decision, running);
    rows.push(row);
    running = reached;
    await yieldControl();
  }
  const best = await bestMoves(judge, decision, running.chance, yieldControl);
  return { chance: running.chance, best, tried: rows, needsUnseenCard };
}

/**
 * Returns the moves that keep the highest chance. Of moves with equal chances, those that begin a
 * plan come first, in the order of the hints. A take-back is considered only if it begins a plan.
 */
export async function bestMoves(
  judge: MoveJudge,
  decision: Decision,
  chance: number,
  yieldControl: YieldControl,
): Promise<CandidateMove[]> {
  const view = viewAt(decision);
  const plans = (await judge.estimator.estimate(view)).plans.map((plan) => toPlan(view, plan));
  const planFor = (move: Move) => plans.find(({ moves }) => isSameMove(move, moves[0])) ?? null;
  const others = Array.from(steps.subarray(0, listSteps(board.load(view), steps)), toMove).filter(
    (move) => !planFor(move) && move.kind !== "fromFoundation",
  );
  const candidates: CandidateMove[] = [];
  for (const move of [...plans.map(({ moves }) => moves[0] as Move), ...others]) {
    const after = await judge.chanceAfter(decision, move, chance);
    candidates.push({ move, after, plan: planFor(move) });
    await yieldControl();
  }
  return candidates.sort((one, other) => other.after - one.after).slice(0, MOVES_SHOWN);
}
