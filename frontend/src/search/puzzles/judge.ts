/** Solves a puzzle, and finds the move at which a try went wrong. */
import { hiddenCount, type Move, type Position } from "../../engine";
import { SearchBoard } from "../core/board";
import { toMove } from "../core/steps";
import { explainSteps } from "../hints/step-reasons";
import { fullViewOf, positionsAlong, viewOf } from "../view";
import { findPuzzleFault } from "./fault";
import type { PuzzleAnswer, PuzzleTask, PuzzleTry, WrongPuzzleMove } from "./results";
import { findShortestLines } from "./shortest-lines";

/** After a wrong move, the search for a longer way looks no further than this. */
const MAX_DETOUR_MOVES = 30;

const board = new SearchBoard();

function search(position: Position, maxMoves: number) {
  const result = findShortestLines(board.load(fullViewOf(position)), maxMoves);
  return { kind: result.kind, line: result.kind === "found" ? result.lines[0]?.map(toMove) : null };
}

const answerOf = (position: Position, line: readonly Move[]): PuzzleAnswer => ({
  line,
  steps: explainSteps(viewOf(position), line),
});

export function solvePuzzle({ position, moves }: PuzzleTask): PuzzleAnswer | null {
  const { line } = search(position, moves);
  return line?.length === moves ? answerOf(position, line) : null;
}

/**
 * The task must be one that `solvePuzzle` solves. The searches for a way within its moves then visit
 * only positions that the one there did, so none of them runs out of budget.
 */
export function findWrongMove({ position, moves, tried }: PuzzleTry): WrongPuzzleMove | null {
  const positions = positionsAlong(position, tried);
  let rest = search(position, moves).line;
  if (!rest) throw new Error("This puzzle has no answer.");
  for (const [moveIndex, move] of tried.entries()) {
    const [before, after] = positions.slice(moveIndex) as [Position, Position];
    if (hiddenCount(after) < hiddenCount(before)) return null;
    const { line } = search(after, moves - moveIndex - 1);
    if (line) {
      rest = line;
      continue;
    }
    const detour = search(after, MAX_DETOUR_MOVES);
    const withoutDetour = detour.kind === "dead-end" ? "never" : "unknown";
    return {
      moveIndex,
      fault: findPuzzleFault(before, move, rest),
      movesInAll: detour.line ? moveIndex + 1 + detour.line.length : withoutDetour,
      answer: answerOf(position, [...tried.slice(0, moveIndex), ...rest]),
    };
  }
  return null;
}
