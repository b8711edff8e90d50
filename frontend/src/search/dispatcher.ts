/** Hands each kind of search to the code that does it. */
import { dealPosition, VARIANTS } from "../engine";
import { loadAutoPlayer } from "./hints/auto-player";
import { HintPlanner } from "./hints/planner";
import type { RunSearch, SearchInput, SearchKind, SearchOutput } from "./protocol";
import type { Review } from "./results";
import { adviseAt } from "./review/advice";
import { reviewGame } from "./review/game-review";
import { findLesson } from "./review/lesson";
import { judgeMove } from "./review/marks";
import type { ReviewProgress } from "./review/results";
import { judgeRetry } from "./review/retry";
import { review } from "./review/review";
import { analyse, findLosingMove } from "./solver/analysis";
import { findDeal, rateDeal } from "./solver/rating";
import { Solver } from "./solver/solver";
import { timeSliced, type YieldControl } from "./time-slicing";

type Handlers = {
  [Kind in SearchKind]: (
    input: SearchInput<Kind>,
    yieldControl: YieldControl,
    onProgress: (progress: Review | ReviewProgress) => void,
  ) => Promise<SearchOutput<Kind>>;
};

/** Runs searches on the calling thread: normally in a worker, or on the page if that has failed. */
export function createDispatcher(): RunSearch {
  const solver = new Solver();
  const planner = new HintPlanner(solver);
  const handlers: Handlers = {
    hint: (viewedLine) => planner.hint(viewedLine),
    checkEnding: (view) => planner.checkEnding(view),
    review: (viewedLine, yieldControl, onProgress) =>
      review(solver, viewedLine, onProgress, yieldControl),
    judgeMove: async ({ view, move }, yieldControl) =>
      judgeMove(await loadAutoPlayer(view.variant), solver, view, move, yieldControl),
    reviewGame: (game, yieldControl, onProgress) =>
      reviewGame(solver, game, onProgress, yieldControl),
    adviseAt: (request, yieldControl) => adviseAt(solver, request, yieldControl),
    judgeRetry: (request, yieldControl) => judgeRetry(solver, request, yieldControl),
    findLesson: (request, yieldControl) => findLesson(solver, request, yieldControl),
    analyse: (game, yieldControl) => analyse(solver, game, yieldControl),
    findLosingMove: (game, yieldControl) => findLosingMove(solver, game, yieldControl),
    rateDeal: ({ variant, deal }, yieldControl) =>
      rateDeal(solver, dealPosition(VARIANTS[variant], deal), yieldControl),
    findDeal: (criteria, yieldControl) => findDeal(solver, criteria, yieldControl),
  };
  return (kind, input, { signal, onProgress = () => {} } = {}) =>
    handlers[kind](input, timeSliced(signal), onProgress as () => void);
}
