/**
 * Advice for the solver page. Its positions have no game behind them, and any face-down card that
 * the player has named may be used.
 */
import { isSameMove, type Move, movedCard, type Position, play } from "../../engine";
import { SearchBoard } from "../core/board";
import { listSteps, MAX_STEPS } from "../core/move-generation";
import { toMove } from "../core/steps";
import type { BestMovesRequest } from "../protocol";
import type { AdvisedMoves, MoveWithChance } from "../results";
import type { Solver } from "../solver/solver";
import type { YieldControl } from "../time-slicing";
import { fullViewOf, type PositionView, positionsAlong } from "../view";
import { bestMoves, MOVES_SHOWN } from "./advice";
import { type Decision, lastDecision, unseenCount, viewAt } from "./decisions";
import { MoveJudge } from "./judge";

/** The solver's budget for each move that might win too. */
const OTHER_WIN_BUDGET = 20_000;

const board = new SearchBoard();
const steps = new Int32Array(MAX_STEPS);

const decisionAt = (view: PositionView): Decision => ({
  ...lastDecision({ start: view, log: [] }),
  unseen: view.columns.map(({ down }) => down),
});

/** The chance of a position with unknown cards, and the best plan that turns one over, if any. */
export async function findPlan(
  solver: Solver,
  view: PositionView,
  yieldControl: YieldControl,
): Promise<AdvisedMoves> {
  const judge = await MoveJudge.load(view, solver, yieldControl);
  const { chance, plans } = await judge.estimator.estimate(view);
  return { chance, moves: (plans[0] ?? []).map(toMove) };
}

/** The advised move, and then the best others. With every card known, each is proven to win. */
export async function findBestMoves(
  solver: Solver,
  { view, advice }: BestMovesRequest,
  yieldControl: YieldControl,
): Promise<MoveWithChance[]> {
  const decision = decisionAt(view);
  const { moves, chance } = advice;
  const advised = { move: moves[0] as Move, after: chance };
  if (unseenCount(decision) === 0) {
    return [advised, ...(await otherWinningMoves(solver, decision, moves, yieldControl))];
  }
  const judge = await MoveJudge.load(view, solver, yieldControl);
  const best = await bestMoves(judge, decision, chance, yieldControl);
  const others = best.filter(({ move }) => !isSameMove(move, advised.move));
  return [advised, ...others].slice(0, MOVES_SHOWN);
}

/** Moves that `win` makes soonest are tried first, since those are likely to be useful. */
async function otherWinningMoves(
  solver: Solver,
  decision: Decision,
  win: readonly Move[],
  yieldControl: YieldControl,
): Promise<MoveWithChance[]> {
  const { position } = decision;
  const positions = positionsAlong(position, win);
  const winEffects = win.map((move, made) => effectOf(positions[made] as Position, move));
  const turnInWin = (move: Move) => {
    const index = winEffects.indexOf(effectOf(position, move));
    return index < 0 ? win.length : index;
  };
  const count = listSteps(board.load(viewAt(decision)), steps);
  const candidates = Array.from(steps.subarray(0, count), toMove)
    .filter((move) => turnInWin(move) > 0)
    .sort((one, other) => turnInWin(one) - turnInWin(other));

  const winning: MoveWithChance[] = [];
  for (const move of candidates) {
    const reached = fullViewOf(play(position, move));
    const { verdict } = await solver.solve(reached, [], OTHER_WIN_BUDGET, yieldControl);
    if (verdict === "winnable") winning.push({ move, after: 1 });
    if (winning.length === MOVES_SHOWN - 1) break;
  }
  return winning;
}

/** Which card a move takes and what it puts it on, whichever columns those are in. */
function effectOf(position: Position, move: Move): string {
  const place = move.kind === "toFoundation" ? "home" : position.columns[move.target]?.cards.at(-1);
  return `${movedCard(position, move)} ${place ?? "gap"}`;
}
