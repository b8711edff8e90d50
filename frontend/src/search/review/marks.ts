/** Whether a move was a slip or a mistake. docs/review.md has the method. */
import { type Move, type Position, play } from "../../engine";
import { isSafe, stepFor } from "../core/generate";
import { loadOf, SAFE, sourceOf, toMove } from "../core/steps";
import type { Pause } from "../pause";
import { HASTY } from "../plan";
import type { Player } from "../player";
import type { MoveJudgement, MoveMark } from "../results";
import { FULL_BUDGET, type Solver } from "../solver/solver";
import { revealed, type View, viewOf } from "../view";
import { reshuffler } from "./shuffles";
import { whyWorse } from "./why";

/** The least estimated loss for which a move is played out, and the least loss of each mark. */
export const SUSPECT = 0.07;
const SLIP = 0.07;
export const MISTAKE = 0.15;
/** Reshuffles are played in batches, until the result is plain or they are so many. */
const BATCH = 12;
const MOST_RESHUFFLES = 72;

export const unmarked = (loss: number): MoveJudgement => ({
  loss,
  mark: null,
  better: [],
  why: null,
});

/** What the network thinks that a move cost. A card that it turns over is not looked at. */
export function estimateLoss(
  player: Player,
  view: View,
  move: Move,
  { chance, plan } = player.prospect(view),
  chanceNext = () => player.prospect(viewOf(play(reshuffler(view)(), move))).chance,
): number {
  const board = player.boardAfter(view, []);
  const step = stepFor(board, move);
  const isHarmless = move.kind === "toFoundation" && isSafe(board, loadOf(step));
  if (chance === 0 || isHarmless || step === ((plan[0] ?? 0) & ~SAFE)) return 0;
  board.apply(step);
  const after = board.isBared(sourceOf(step)) ? player.chanceAfter(view, [step]) : chanceNext();
  return Math.max(0, chance - after);
}

interface Choice {
  readonly view: View;
  /** The same position with any face-down cards that the player had seen. They stay in place. */
  readonly recalled?: View;
  readonly move: Move;
}

/** Settles what a suspect move cost, by playing out both it and the best plan. */
export async function confirm(
  player: Player,
  solver: Solver,
  { view, recalled = view, move }: Choice,
  pause: Pause,
): Promise<MoveJudgement> {
  const plan = player.plan(view, HASTY);
  const better = plan.map(toMove);
  const reshuffle = reshuffler(recalled);
  const { loss, mark } = recalled.columns.some(({ down }) => down > 0)
    ? await playOut(player, reshuffle, better, move, pause)
    : await solveOut(solver, reshuffle(), better, move, pause);
  if (!mark) return unmarked(loss);
  const why = whyWorse(view, stepFor(player.boardAfter(view, []), move), plan);
  return { loss, mark, better, why };
}

/** What a review says of one move, with no regard to those before it. */
export async function judgeMove(
  player: Player,
  solver: Solver,
  view: View,
  move: Move,
  pause: Pause,
): Promise<MoveJudgement> {
  const loss = estimateLoss(player, view, move);
  return loss < SUSPECT ? unmarked(loss) : confirm(player, solver, { view, move }, pause);
}

interface Finding {
  readonly loss: number;
  readonly mark: MoveMark | null;
}

async function playOut(
  player: Player,
  reshuffle: () => Position,
  better: readonly Move[],
  move: Move,
  pause: Pause,
): Promise<Finding> {
  let sum = 0;
  let squares = 0;
  for (let games = 1; ; games++) {
    const position = reshuffle();
    const wins = (line: readonly Move[]) => Number(player.wins(line.reduce(play, position), HASTY));
    const gain = wins(better) - wins([move]);
    sum += gain;
    squares += gain * gain;
    await pause();
    if (games % BATCH !== 0) continue;
    const mean = sum / games;
    // One more disagreement is assumed, so that a few games that all agree do not seem certain.
    const error = Math.sqrt(((squares + 1) / games - mean * mean) / games);
    const isPlain = mean + error < SLIP || (games > BATCH && mean - 2 * error >= MISTAKE);
    if (!isPlain && games < MOST_RESHUFFLES) continue;
    const loss = Math.max(0, mean);
    if (loss >= MISTAKE && loss >= 2.5 * error) return { loss, mark: "mistake" };
    return { loss, mark: loss >= SLIP && loss >= 1.5 * error ? "slip" : null };
  }
}

/** With no card unseen the solver knows no more than the player, and luck has no part. */
async function solveOut(
  solver: Solver,
  position: Position,
  better: readonly Move[],
  move: Move,
  pause: Pause,
): Promise<Finding> {
  const verdictAfter = async (line: readonly Move[]) =>
    (await solver.solve(revealed(line.reduce(play, position)), [], FULL_BUDGET, pause)).verdict;
  const isFatal =
    (await verdictAfter([move])) === "unwinnable" && (await verdictAfter(better)) === "winnable";
  return isFatal ? { loss: 1, mark: "mistake" } : { loss: 0, mark: null };
}
