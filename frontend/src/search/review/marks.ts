/**
 * Decides whether a move was a slip or a mistake. docs/review.md describes the method.
 *
 * The network first estimates what the move cost. That is quick but noisy, so a move that looks
 * costly is then measured: it and the best plan are both played out by hints, over the same
 * reshuffles of the unseen cards. A move is marked only if the difference is large and well above
 * its error.
 */
import { type Move, type Position, play } from "../../engine";
import { isSafe, toStep } from "../core/move-generation";
import { payloadOf, SAFE, sourceOf, toMove } from "../core/steps";
import type { AutoPlayer } from "../hints/auto-player";
import { QUICK_PLAN_BUDGET } from "../hints/plans";
import type { MoveJudgement, MoveMark } from "../results";
import { FULL_BUDGET, type Solver } from "../solver/solver";
import type { YieldControl } from "../time-slicing";
import { fullViewOf, type PositionView, viewOf } from "../view";
import { reasonForMark } from "./reason";
import { reshuffler } from "./reshuffle";

/** A move whose estimated loss is at least this is measured. */
export const SUSPECT_LOSS = 0.07;
/** The smallest measured loss of a slip, and of a mistake. */
const SLIP_LOSS = 0.07;
export const MISTAKE_LOSS = 0.15;
/** Reshuffles are played in batches, until the result is clear or the maximum is reached. */
const BATCH = 12;
const MAX_RESHUFFLES = 72;

export const unmarked = (loss: number): MoveJudgement => ({
  loss,
  mark: null,
  better: [],
  why: null,
});

/**
 * The network's estimate of what a move cost. It does not look at a card that the move turns over.
 */
export function estimateLoss(
  player: AutoPlayer,
  view: PositionView,
  move: Move,
  { chance, plan } = player.assess(view),
  chanceNext = () => player.assess(viewOf(play(reshuffler(view)(), move))).chance,
): number {
  const board = player.boardAfter(view, []);
  const step = toStep(board, move);
  const isHarmless = move.kind === "toFoundation" && isSafe(board, payloadOf(step));
  if (chance === 0 || isHarmless || step === ((plan[0] ?? 0) & ~SAFE)) return 0;
  board.apply(step);
  const after = board.exposesUnseen(sourceOf(step))
    ? player.chanceAfter(view, [step])
    : chanceNext();
  return Math.max(0, chance - after);
}

interface PlayedMove {
  readonly view: PositionView;
  /**
   * The same position, with any face-down cards that the player had seen. Those are not reshuffled.
   */
  readonly recalled?: PositionView;
  readonly move: Move;
}

/** Measures what a move cost, by playing out both the move and the best plan. */
export async function measureLoss(
  player: AutoPlayer,
  solver: Solver,
  { view, recalled = view, move }: PlayedMove,
  yieldControl: YieldControl,
): Promise<MoveJudgement> {
  const plan = player.plan(view, QUICK_PLAN_BUDGET);
  const better = plan.map(toMove);
  const reshuffle = reshuffler(recalled);
  const { loss, mark } = recalled.columns.some(({ down }) => down > 0)
    ? await measureByPlayouts(player, reshuffle, better, move, yieldControl)
    : await measureBySolver(solver, reshuffle(), better, move, yieldControl);
  if (!mark) return unmarked(loss);
  const why = reasonForMark(view, toStep(player.boardAfter(view, []), move), plan);
  return { loss, mark, better, why };
}

/** What a review says of one move, with no regard to those before it. */
export async function judgeMove(
  player: AutoPlayer,
  solver: Solver,
  view: PositionView,
  move: Move,
  yieldControl: YieldControl,
): Promise<MoveJudgement> {
  const loss = estimateLoss(player, view, move);
  return loss < SUSPECT_LOSS
    ? unmarked(loss)
    : measureLoss(player, solver, { view, move }, yieldControl);
}

interface MeasuredLoss {
  readonly loss: number;
  readonly mark: MoveMark | null;
}

async function measureByPlayouts(
  player: AutoPlayer,
  reshuffle: () => Position,
  better: readonly Move[],
  move: Move,
  yieldControl: YieldControl,
): Promise<MeasuredLoss> {
  let sum = 0;
  let squares = 0;
  for (let games = 1; ; games++) {
    const position = reshuffle();
    const wins = (line: readonly Move[]) =>
      Number(player.wins(line.reduce(play, position), QUICK_PLAN_BUDGET));
    const gain = wins(better) - wins([move]);
    sum += gain;
    squares += gain * gain;
    await yieldControl();
    if (games % BATCH !== 0) continue;
    const mean = sum / games;
    // One more disagreement is assumed, so that a few games that all agree do not seem certain.
    const standardError = Math.sqrt(((squares + 1) / games - mean * mean) / games);
    const isClearlyFine = mean + standardError < SLIP_LOSS;
    const isClearMistake = games > BATCH && mean - 2 * standardError >= MISTAKE_LOSS;
    if (!isClearlyFine && !isClearMistake && games < MAX_RESHUFFLES) continue;
    const loss = Math.max(0, mean);
    if (loss >= MISTAKE_LOSS && loss >= 2.5 * standardError) return { loss, mark: "mistake" };
    return { loss, mark: loss >= SLIP_LOSS && loss >= 1.5 * standardError ? "slip" : null };
  }
}

/** If no card is unseen, luck has no part and the solver knows no more than the player. */
async function measureBySolver(
  solver: Solver,
  position: Position,
  better: readonly Move[],
  move: Move,
  yieldControl: YieldControl,
): Promise<MeasuredLoss> {
  const verdictAfter = async (line: readonly Move[]) =>
    (await solver.solve(fullViewOf(line.reduce(play, position)), [], FULL_BUDGET, yieldControl))
      .verdict;
  const isFatal =
    (await verdictAfter([move])) === "unwinnable" && (await verdictAfter(better)) === "winnable";
  return isFatal ? { loss: 1, mark: "mistake" } : { loss: 0, mark: null };
}
