/** Short wins of a deal, found with every card known: its par, and a game without its detours. */
import type { Move, Position } from "../../engine";
import { SearchBoard } from "../core/board";
import { toSteps } from "../core/move-generation";
import { type SearchStep, toMove } from "../core/steps";
import type { PlayedLine } from "../protocol";
import type { YieldControl } from "../time-slicing";
import { fullViewOf, type PositionView } from "../view";
import { shorten } from "./shorten";
import { FULL_BUDGET, type Solver } from "./solver";

/** The solver's first win is often longer than a good player's, so it tries this many more. */
const PAR_ATTEMPTS = 24;

const board = new SearchBoard();

const shortenWin = (view: PositionView, win: readonly SearchStep[]): SearchStep[] =>
  shorten(board, view, win, new Set(), () => true);

/**
 * The length of a short win, or null if none is found. It depends only on the deal, so every device
 * finds the same number. The moves are not returned, so the answer gives no card away.
 */
export async function findPar(
  solver: Solver,
  start: Position,
  yieldControl: YieldControl,
): Promise<number | null> {
  const view = fullViewOf(start);
  const { verdict, line } = await solver.solve(view, [], FULL_BUDGET, yieldControl);
  if (verdict !== "winnable") return null;
  let par = solver.shortenLine(view, [], line).length;
  for (let seed = 1; seed <= PAR_ATTEMPTS; seed++) {
    await yieldControl();
    const win = solver.tryShortWin(view, seed);
    if (win) par = Math.min(par, shortenWin(view, win).length);
  }
  return par;
}

/** A winning line without the moves that it did not need. */
export function withoutDetours({ start, line }: PlayedLine): Move[] {
  const view = fullViewOf(start);
  // Loops go first, because `shorten` takes time that grows with the square of the line's length.
  const steps = withoutLoops(view, toSteps(board.load(view), line));
  return shortenWin(view, steps).map(toMove);
}

/** Leaves out every stretch of a line that ends in the position where it began. */
function withoutLoops(view: PositionView, steps: readonly SearchStep[]): SearchStep[] {
  board.load(view);
  const keys = [board.layoutKey(), ...steps.map((step) => board.play([step]).layoutKey())];
  const lastVisits = new Map(keys.map((key, index) => [key, index]));
  const lastVisitOf = (index: number) => lastVisits.get(keys[index] as string) as number;
  const kept: SearchStep[] = [];
  for (let index = lastVisitOf(0); index < steps.length; index = lastVisitOf(index + 1)) {
    kept.push(steps[index] as SearchStep);
  }
  return kept;
}
