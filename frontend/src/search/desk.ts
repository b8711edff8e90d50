import type { Answer, Ask, Asker, Given, Topic } from "./messages";
import { Planner } from "./planner";

type Answers = { [T in Topic]?: (given: Given<T>, asker: Asker) => Promise<Answer<T>> };

/** Answers questions on the caller's thread. */
export function createDesk(): Ask {
  const planner = new Planner();
  const answers: Answers = {
    hint: (course) => planner.hint(course),
    outlook: (view) => planner.outlook(view),
  };
  return (topic, given, asker = {}) =>
    answers[topic]?.(given, asker) ?? Promise.reject(new Error(`No search answers "${topic}".`));
}
