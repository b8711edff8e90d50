import { dealPosition, VARIANTS } from "../engine";
import type { Answer, Ask, Given, Topic } from "./messages";
import { type Pause, pausing } from "./pause";
import { Planner } from "./planner";
import { loadPlayer } from "./player";
import type { Review } from "./results";
import { judgeMove } from "./review/marks";
import { review } from "./review/review";
import { analyse, deciding } from "./solver/analysis";
import { findDeal, rate } from "./solver/rating";
import { Solver } from "./solver/solver";

type Answers = {
  [T in Topic]: (
    given: Given<T>,
    pause: Pause,
    onProgress: (review: Review) => void,
  ) => Promise<Answer<T>>;
};

/** Answers questions on the caller's thread. */
export function createDesk(): Ask {
  const solver = new Solver();
  const planner = new Planner(solver);
  const answers: Answers = {
    hint: (course) => planner.hint(course),
    outlook: (view) => planner.outlook(view),
    review: (course, pause, onProgress) => review(solver, course, onProgress, pause),
    judge: async ({ view, move }, pause) =>
      judgeMove(await loadPlayer(view.variant), solver, view, move, pause),
    analyse: (game, pause) => analyse(solver, game, pause),
    deciding: (game, pause) => deciding(solver, game, pause),
    rate: ({ variant, deal }, pause) => rate(solver, dealPosition(VARIANTS[variant], deal), pause),
    findDeal: (wanted, pause) => findDeal(solver, wanted, pause),
  };
  return (topic, given, { signal, onProgress = () => {} } = {}) =>
    answers[topic](given, pausing(signal), onProgress);
}
