/** Whether a game can still be won and where it was lost, by the solver with every card known. */
import type { Position } from "../../engine";
import { toMove } from "../core/steps";
import type { PlayedLine } from "../protocol";
import type { Analysis } from "../results";
import type { YieldControl } from "../time-slicing";
import { fullViewOf, positionsAlong } from "../view";
import { findBoundary } from "./boundary";
import { FULL_BUDGET, type Solver } from "./solver";

/** The budget for each position that is tried in the search for the losing move. */
const PROBE_BUDGET = 60_000;

async function boundaryOf(
  solver: Solver,
  positions: readonly Position[],
  yieldControl: YieldControl,
) {
  const end = positions.length - 1;
  const solve = (moves: number, budget: number) =>
    solver.solve(fullViewOf(positions[moves] as Position), [], budget, yieldControl);
  // Whether the deal could ever be won is worth as much effort as whether it still can.
  const probe = (moves: number) => solve(moves, moves === 0 ? FULL_BUDGET : PROBE_BUDGET);
  return findBoundary(end, await solve(end, FULL_BUDGET), probe);
}

export async function analyse(
  solver: Solver,
  game: PlayedLine,
  yieldControl: YieldControl,
): Promise<Analysis> {
  const positions = positionsAlong(game.start, game.line);
  const { lastWinnable, firstLost } = await boundaryOf(solver, positions, yieldControl);
  const win = lastWinnable
    ? solver.shortenLine(
        fullViewOf(positions[lastWinnable.moves] as Position),
        [],
        lastWinnable.line,
      )
    : [];
  const isWinnable = lastWinnable?.moves === game.line.length;
  return {
    verdict: firstLost !== null ? "unwinnable" : isWinnable ? "winnable" : "unknown",
    lastWinnable: lastWinnable?.moves ?? null,
    lastWinnableLine: win.map(toMove),
    firstLost,
  };
}
