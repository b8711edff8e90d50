import { type Move, type Position, play } from "../src/engine";
import type { Planner } from "../src/search/planner";
import { visible } from "../src/search/view";

/** Plays the planner's hints, asked for just as the page asks, until there are no more. */
export async function followHints(planner: Pick<Planner, "hint">, start: Position) {
  const line: Move[] = [];
  const views = [visible(start)];
  let position = start;
  for (;;) {
    const counsel = await planner.hint({ line, views });
    const move = counsel.kind === "plans" && counsel.plans[0]?.moves[0];
    if (!move) return { line, position };
    position = play(position, move);
    line.push(move);
    views.push(visible(position));
  }
}
