/** The lesson of a game that was not won: where it was lost, and the move that would have won. */
import {
  type Card,
  faceOf,
  hiddenCount,
  isSameMove,
  legalMoves,
  type Move,
  type Position,
  play,
} from "../../engine";
import { SearchBoard } from "../core/board";
import { toSteps } from "../core/move-generation";
import { toMove } from "../core/steps";
import type { StepReason } from "../hints/explanations";
import { explainSteps } from "../hints/step-reasons";
import type { LessonRequest } from "../protocol";
import type { Plan } from "../results";
import type { Solver } from "../solver/solver";
import type { YieldControl } from "../time-slicing";
import { fullViewOf, seenGame, viewOf } from "../view";
import { type Decision, decisionsUpTo, lastDecision, viewAt } from "./decisions";
import { findFault, isSamePlacement, placementOf, placementsAlong } from "./fault";
import { MoveJudge, toPlan, untilDecided } from "./judge";
import type { GameLesson, MoveFault } from "./results";

/**
 * How many of the hints' plans are tried as the start of a win, and the solver's budget for each
 * opening that is tried.
 */
const HINTED_OPENINGS = 3;
const CANDIDATE_BUDGET = 10_000;
/**
 * The winning move counts as findable if its chance exceeds the played move's by `FINDABLE_GAP`, or
 * by `FINDABLE_SHARE` of its own chance if that is less.
 */
const FINDABLE_GAP = 0.03;
const FINDABLE_SHARE = 0.25;
/** The gap must be at least this wide, so that it shows in whole percentages. */
const SMALLEST_GAP = 0.01;

const board = new SearchBoard();

export async function findLesson(
  solver: Solver,
  { start, log, analysis }: LessonRequest,
  yieldControl: YieldControl,
): Promise<GameLesson> {
  const { lastWinnable: moveIndex, firstLost } = analysis;
  if (firstLost === 0) return { kind: "never-winnable" };
  if (moveIndex === null) return { kind: "unsure", isLost: firstLost !== null };
  const game = seenGame(start, log);
  const decisions = decisionsUpTo(lastDecision(game));
  const line = decisions.flatMap(({ previous }) => previous?.move ?? []);
  const position = line.slice(0, moveIndex).reduce(play, start);
  const given = shortenWin(solver, position, analysis.lastWinnableLine);
  const played = line[moveIndex];
  if (!played) return { kind: "still-winnable", line: given };
  if (firstLost === null) return { kind: "unsure", isLost: false };
  if (isSameMove(played, given[0])) {
    // The win goes on along the game's own line, so the turning point comes later.
    const later = { ...analysis, lastWinnable: moveIndex + 1, lastWinnableLine: given.slice(1) };
    return findLesson(solver, { start, log, analysis: later }, yieldControl);
  }

  const decision = decisions[moveIndex] as Decision;
  const judge = await MoveJudge.load(game.start, solver, yieldControl);
  const hinted = (await judge.estimator.estimate(viewAt(decision))).plans;
  const openings = [
    ...hinted.slice(0, HINTED_OPENINGS).map((plan) => plan.map(toMove)),
    ...decidingMoves(position, played, given),
  ].filter(([first]) => !isSameMove(played, first));
  const win = (await winOpeningWith(solver, position, openings, yieldControl)) ?? given;

  const { chance } = await judge.chanceAt(decision);
  const afterWinning = await judge.chanceAlong(decision, untilDecided(position, win), chance);
  const { after: afterPlayed, mark } = await judge.rowBeforeTurning(decision, played, chance);
  const neededGap = Math.max(SMALLEST_GAP, Math.min(FINDABLE_GAP, FINDABLE_SHARE * afterWinning));
  const { plan, turnsUp } = firstPlanOf(position, win);
  return {
    kind: "turning-point",
    moveIndex,
    isProven: firstLost === moveIndex + 1,
    line: win,
    plan,
    purpose: explainSteps(viewOf(position), plan.moves)[0] as StepReason,
    turnsUp,
    reason: faultAgainstWin(position, played, win),
    wasFindable: afterWinning - afterPlayed >= neededGap,
    afterWinning,
    afterPlayed,
    mark,
  };
}

/** Throws a `RuleError` if the line cannot be played. */
function shortenWin(solver: Solver, position: Position, line: readonly Move[]): Move[] {
  if (line.length === 0) return [];
  line.reduce(play, position);
  const view = fullViewOf(position);
  return solver.shortenLine(view, [], toSteps(board.load(view), line)).map(toMove);
}

/** The start of a line, up to the first card that it turns over. */
function untilCardTurns(position: Position, line: readonly Move[]): Move[] {
  let reached = position;
  let length = 0;
  while (length < line.length && hiddenCount(reached) === hiddenCount(position))
    reached = play(reached, line[length++] as Move);
  return line.slice(0, length);
}

/** The first plan of a win, and the card that it turns over. */
export function firstPlanOf(position: Position, win: readonly Move[]) {
  const view = viewOf(position);
  const moves = untilCardTurns(position, win);
  const reached = moves.reduce(play, position);
  const plan: Plan = toPlan(view, toSteps(board.load(view), moves));
  const card: Card | undefined = reached.columns
    .find(({ down }, column) => down !== position.columns[column]?.down)
    ?.cards.at(-1);
  return { plan, turnsUp: card === undefined ? null : faceOf(card) };
}

/** What a move spoiled, with every card known. */
export const faultAgainstWin = (position: Position, move: Move, win: readonly Move[]): MoveFault =>
  findFault(fullViewOf(position), move, win, untilCardTurns(position, win).length);

/**
 * Moves of the win that could be made at once, and that take the played move's place or move its
 * card. A win that opens with one shows the choice most plainly.
 */
function decidingMoves(position: Position, played: Move, win: readonly Move[]): Move[][] {
  const { card, onto } = placementOf(position, played);
  const placements = placementsAlong(position, win);
  const deciding = [
    placements.find((placement) => placement.onto === onto),
    placements.find((placement) => placement.card === card),
  ];
  return legalMoves(position)
    .filter((move) =>
      deciding.some((one) => one && isSamePlacement(one, placementOf(position, move))),
    )
    .map((move) => [move]);
}

/**
 * Tries the openings in order, and returns a short win that begins with the first one after which
 * the solver finds a win. Returns null if there is no such opening.
 */
async function winOpeningWith(
  solver: Solver,
  position: Position,
  openings: readonly (readonly Move[])[],
  yieldControl: YieldControl,
): Promise<Move[] | null> {
  for (const opening of openings) {
    const view = fullViewOf(opening.reduce(play, position));
    const { verdict, line } = await solver.solve(view, [], CANDIDATE_BUDGET, yieldControl);
    if (verdict !== "winnable") continue;
    return [...opening, ...(line.length > 0 ? solver.shortenLine(view, [], line) : []).map(toMove)];
  }
  return null;
}
