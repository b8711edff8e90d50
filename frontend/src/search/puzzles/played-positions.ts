/**
 * Plays a deal, to supply positions for puzzles. The player sends safe cards home, and otherwise
 * takes a shortest way to turn a card over. It does not use the hints, so that retraining them
 * cannot change the puzzle that a seed gives.
 */
import type { Move, Position } from "../../engine";
import { SearchBoard } from "../core/board";
import { safeStep } from "../core/move-generation";
import { type SearchStep, toMove } from "../core/steps";
import type { RandomInt } from "../random";
import { fullViewOf } from "../view";
import { findShortestLines } from "./shortest-lines";

/** The player gives a deal up when a search needs more positions, or more moves, than this. */
const BUDGET = 500;
const MAX_PLAN_MOVES = 20;

/** The moves of a game from its opening position. */
export interface DealtLine {
  readonly start: Position;
  readonly moves: readonly Move[];
}

/** Where a plan lies in a game: how many moves are made when it ends, and how many are its own. */
export interface PlanSpan {
  readonly end: number;
  readonly length: number;
}

export interface PlannedGame extends DealtLine {
  readonly plans: readonly PlanSpan[];
}

const board = new SearchBoard();

export function playDeal(start: Position, random: RandomInt): PlannedGame {
  board.load(fullViewOf(start));
  const steps: SearchStep[] = [];
  const plans: PlanSpan[] = [];
  for (;;) {
    for (let safe = safeStep(board); safe !== 0; safe = safeStep(board)) {
      board.apply(safe);
      steps.push(safe);
    }
    if (board.knownFaceDownCount === 0) break;
    const result = findShortestLines(board, MAX_PLAN_MOVES, BUDGET);
    if (result.kind !== "found") break;
    const plan = result.lines[random(result.lines.length)] as SearchStep[];
    board.play(plan);
    steps.push(...plan);
    plans.push({ end: steps.length, length: plan.length });
  }
  return { start, moves: steps.map(toMove), plans };
}
