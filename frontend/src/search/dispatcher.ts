/** Hands each kind of search to the code that does it. */
import { dealPosition, VARIANTS } from "../engine";
import { loadAutoPlayer } from "./hints/auto-player";
import { HintPlanner } from "./hints/planner";
import type { RunSearch, SearchInput, SearchKind, SearchOutput } from "./protocol";
import type { Review } from "./results";
import { judgeMove } from "./review/marks";
import { review } from "./review/review";
import { analyse, findLosingMove } from "./solver/analysis";
import { findDeal, rateDeal } from "./solver/rating";
import { Solver } from "./solver/solver";
import { timeSliced, type YieldControl } from "./time-slicing";

type Handlers = {
  [Kind in SearchKind]: (
    input: SearchInput<Kind>,
    pause: YieldControl,
    onProgress: (review: Review) => void,
  ) => Promise<SearchOutput<Kind>>;
};

/** Runs searches on the calling thread: normally in a worker, or on the page if that has failed. */
export function createDispatcher(): RunSearch {
  const solver = new Solver();
  const planner = new HintPlanner(solver);
  const handlers: Handlers = {
    hint: (viewedLine) => planner.hint(viewedLine),
    checkEnding: (view) => planner.checkEnding(view),
    review: (viewedLine, pause, onProgress) => review(solver, viewedLine, onProgress, pause),
    judgeMove: async ({ view, move }, pause) =>
      judgeMove(await loadAutoPlayer(view.variant), solver, view, move, pause),
    analyse: (game, pause) => analyse(solver, game, pause),
    findLosingMove: (game, pause) => findLosingMove(solver, game, pause),
    rateDeal: ({ variant, deal }, pause) =>
      rateDeal(solver, dealPosition(VARIANTS[variant], deal), pause),
    findDeal: (criteria, pause) => findDeal(solver, criteria, pause),
  };
  return (kind, input, { signal, onProgress = () => {} } = {}) =>
    handlers[kind](input, timeSliced(signal), onProgress);
}
