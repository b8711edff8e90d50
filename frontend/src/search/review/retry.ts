/** Judges an answer in Try again: right, wrong, or only putting the decision off. */
import { legalMoves, type Move, type Position, play } from "../../engine";
import { SearchBoard } from "../core/board";
import { toSteps } from "../core/move-generation";
import { toMove } from "../core/steps";
import type { RetryRequest } from "../protocol";
import { FULL_BUDGET, type Solver } from "../solver/solver";
import type { YieldControl } from "../time-slicing";
import { fullViewOf } from "../view";
import { type Decision, decisionAfter, followsNewCard, lastDecision, viewAt } from "./decisions";
import {
  type CardPlacement,
  findFault,
  isSamePlacement,
  placementOf,
  placementsAlong,
} from "./fault";
import { MoveJudge, SLIP_LOSS, toPlan, untilDecided, whyHarmless } from "./judge";
import { faultAgainstWin, firstPlanOf } from "./lesson";
import type { PostponeReason, RetryVerdict } from "./results";

/** The most moves that are played out after an answer. */
const MOVES_PLAYED_OUT = 8;

const board = new SearchBoard();

/** An answer, and the puzzle as it stands when the answer is made. */
interface Attempt {
  /** Where the puzzle began, and where it stands after the answers that were kept. */
  readonly first: Decision;
  readonly current: Decision;
  readonly played: Move;
  readonly answer: Move;
  /** The chance at `current`, and after the answer. */
  readonly chance: number;
  readonly after: number;
}

export async function judgeRetry(
  solver: Solver,
  { game, played, moves, turningPoint }: RetryRequest,
  yieldControl: YieldControl,
): Promise<RetryVerdict> {
  const judge = await MoveJudge.load(game.start, solver, yieldControl);
  const first = lastDecision(game);
  const answer = moves.at(-1) as Move;
  const current = moves.slice(0, -1).reduce(decisionAfter, first);
  const { chance } = await judge.chanceAt(current);
  const after = await judge.chanceAfter(current, answer, chance);
  const attempt = { first, current, played, answer, chance, after };
  if (!turningPoint) return judgeByChance(judge, attempt);
  const position = moves.slice(0, -1).reduce(play, turningPoint.position);
  return judgeBySolver(solver, judge, attempt, position, turningPoint, yieldControl);
}

async function judgeByChance(judge: MoveJudge, attempt: Attempt): Promise<RetryVerdict> {
  const { first, current, played, answer, chance, after } = attempt;
  const bestAt = async (decision: Decision) =>
    ((await judge.estimator.estimate(viewAt(decision))).plans[0] ?? []).map(toMove);
  const [better, bestNow] = [await bestAt(first), await bestAt(current)];
  const { chance: atFirst } = await judge.chanceAt(first);
  const playedLoss = atFirst - (await judge.chanceAfter(first, played, atFirst));
  const { plan } = await judge.estimateAfter(current, answer);
  const next = playedOut(plan?.slice(1).map(toMove) ?? []);

  const isPlayedMove = repeatsPlayedMove(attempt);
  const isAboutAsBad = after < chance && chance - after >= Math.min(SLIP_LOSS, playedLoss / 2);
  // After other moves have prepared it, the move that was played may have become a good one.
  const isRepeated = isPlayedMove && (current === first || after < chance);
  const postponed = whyPostponed(attempt, better);
  if (postponed && !isRepeated && !isAboutAsBad) return postpone(attempt, postponed);
  if (isRepeated || isAboutAsBad || !plan) {
    const reason = findFault(viewAt(current), answer, bestNow);
    return { kind: "wrong", chance, after, isPlayedMove, reason, next };
  }
  const avoided = findFault(viewAt(first), played, better);
  return { kind: "right", chance, after, plan: toPlan(viewAt(current), plan), avoided, next };
}

/** `position` is the attempt's current one, with its real face-down cards. */
async function judgeBySolver(
  solver: Solver,
  judge: MoveJudge,
  attempt: Attempt,
  position: Position,
  { position: start, line: win }: NonNullable<RetryRequest["turningPoint"]>,
  yieldControl: YieldControl,
): Promise<RetryVerdict> {
  const { first, current, played, answer, chance, after } = attempt;
  const winFrom = async (reached: Position) => {
    const rest = restOfLine(start, win, reached);
    if (rest) return { verdict: "winnable", line: rest };
    const view = fullViewOf(reached);
    const { verdict, line } = await solver.solve(view, [], FULL_BUDGET, yieldControl);
    return {
      verdict,
      line: (line.length > 0 ? solver.shortenLine(view, [], line) : []).map(toMove),
    };
  };
  const postponed = whyPostponed(attempt, win);
  if (postponed && whyHarmless(viewAt(current), answer)) return postpone(attempt, postponed);

  const isPlayedMove = repeatsPlayedMove(attempt);
  const { verdict, line } =
    isPlayedMove && current === first
      ? { verdict: "unwinnable", line: [] }
      : await winFrom(play(position, answer));
  if (verdict === "unknown") return { kind: "unsure", chance, after };
  if (verdict === "unwinnable") {
    const reason = faultAgainstWin(position, answer, (await winFrom(position)).line);
    const { plan } = await judge.estimateAfter(current, answer);
    const next = playedOut(plan?.slice(1).map(toMove) ?? []);
    return { kind: "wrong", chance, after, isPlayedMove, reason, next };
  }
  if (postponed) return postpone(attempt, postponed);
  const { plan } = firstPlanOf(position, [answer, ...line]);
  const avoided = faultAgainstWin(start, played, win);
  return { kind: "right", chance, after, plan, avoided, next: playedOut(line) };
}

const playedOut = (moves: readonly Move[]): Move[] => moves.slice(0, MOVES_PLAYED_OUT);

const repeatsPlayedMove = ({ first, current, played, answer }: Attempt): boolean =>
  isSamePlacement(placementOf(first.position, played), placementOf(current.position, answer));

const postpone = (
  { current, answer, chance, after }: Attempt,
  reason: PostponeReason,
): RetryVerdict => ({
  kind: "postponed",
  chance,
  after,
  reason,
  isKept: !followsNewCard(decisionAfter(current, answer)),
});

/** Null if the answer decides something. `better` starts where the puzzle began. */
function whyPostponed(attempt: Attempt, better: readonly Move[]): PostponeReason | null {
  const { first, current, played, answer } = attempt;
  const placement = placementOf(current.position, answer);
  const opening = placementsAlong(first.position, untilDecided(first.position, better));
  const deciding = opening.at(-1);
  if (deciding && isSamePlacement(placement, deciding)) return null;
  if (opening.some((step) => isSamePlacement(placement, step))) return "prepares";
  const harmless = whyHarmless(viewAt(current), answer);
  if (harmless) return harmless;

  // If the answer turns over an unseen card, `next` shows a made-up one. That does no harm here,
  // because only the played move and the better line's moves are looked for.
  const next = play(current.position, answer);
  const possible = legalMoves(next).map((move) => placementOf(next, move));
  const isStillOpen = (one: CardPlacement) => possible.some((other) => isSamePlacement(one, other));
  const stands = isStillOpen(placementOf(first.position, played)) && opening.some(isStillOpen);
  return stands ? "choice-stands" : null;
}

/** The rest of a line from where it passes through `position`, or null if it never does. */
function restOfLine(start: Position, line: readonly Move[], position: Position): Move[] | null {
  const wanted = board.load(fullViewOf(position)).layoutKey();
  const steps = toSteps(board.load(fullViewOf(start)), line);
  board.load(fullViewOf(start));
  for (let index = 0; index <= steps.length; index++) {
    if (board.layoutKey() === wanted) return line.slice(index);
    board.play(steps.slice(index, index + 1));
  }
  return null;
}
