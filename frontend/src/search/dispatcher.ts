/** Hands each kind of search to the code that does it. */
import { dealPosition, VARIANTS } from "../engine";
import { HintPlanner } from "./hints/planner";
import type { RunSearch, SearchInput, SearchKind, SearchOutput } from "./protocol";
import { makePuzzle } from "./puzzles/generator";
import { findWrongMove, solvePuzzle } from "./puzzles/judge";
import { adviseAt } from "./review/advice";
import { reviewGame } from "./review/game-review";
import { findLesson } from "./review/lesson";
import { findBestMoves, findPlan } from "./review/position-advice";
import type { ReviewProgress } from "./review/results";
import { judgeRetry } from "./review/retry";
import { analyse } from "./solver/analysis";
import { findDeal, rateDeal } from "./solver/rating";
import { findPar, withoutDetours } from "./solver/short-wins";
import { Solver } from "./solver/solver";
import { timeSliced, type YieldControl } from "./time-slicing";

type Handlers = {
  [Kind in SearchKind]: (
    input: SearchInput<Kind>,
    yieldControl: YieldControl,
    onProgress: (progress: ReviewProgress) => void,
  ) => Promise<SearchOutput<Kind>>;
};

/** Runs searches on the calling thread: normally in a worker, or on the page if that has failed. */
export function createDispatcher(): RunSearch {
  const solver = new Solver();
  const planner = new HintPlanner(solver);
  const handlers: Handlers = {
    hint: (viewedLine) => planner.hint(viewedLine),
    checkEnding: (view) => planner.checkEnding(view),
    findPlan: (view, yieldControl) => findPlan(solver, view, yieldControl),
    findBestMoves: (request, yieldControl) => findBestMoves(solver, request, yieldControl),
    reviewGame: (game, yieldControl, onProgress) =>
      reviewGame(solver, game, onProgress, yieldControl),
    adviseAt: (request, yieldControl) => adviseAt(solver, request, yieldControl),
    judgeRetry: (request, yieldControl) => judgeRetry(solver, request, yieldControl),
    findLesson: (request, yieldControl) => findLesson(solver, request, yieldControl),
    analyse: (game, yieldControl) => analyse(solver, game, yieldControl),
    findPar: (start, yieldControl) => findPar(solver, start, yieldControl),
    withoutDetours: async (win) => withoutDetours(win),
    rateDeal: ({ variant, deal }, yieldControl) =>
      rateDeal(solver, dealPosition(VARIANTS[variant], deal), yieldControl),
    findDeal: (criteria, yieldControl) => findDeal(solver, criteria, yieldControl),
    makePuzzle,
    solvePuzzle: async (task) => solvePuzzle(task),
    findWrongMove: async (attempt) => findWrongMove(attempt),
  };
  return (kind, input, { signal, onProgress = () => {} } = {}) =>
    handlers[kind](input, timeSliced(signal), onProgress);
}
