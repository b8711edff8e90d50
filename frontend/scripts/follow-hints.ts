import { formatEntry, type Position } from "../src/engine";
import type { HintPlanner } from "../src/search/hints/planner";
import { viewsWithUndoneCards } from "../src/search/view";

/** Does as the hints say, going back included, asking just as the page asks until they run out. */
export async function followHints(planner: Pick<HintPlanner, "hint">, start: Position) {
  const log: string[] = [];
  for (;;) {
    const course = viewsWithUndoneCards(start, log);
    const counsel = await planner.hint(course);
    if (counsel.kind === "none") return { log, proven: counsel.proven };
    if (counsel.kind === "back") log.push(...course.line.slice(counsel.moves).map(() => "undo"));
    else log.push(...(counsel.plans[0]?.moves.map(formatEntry) ?? []));
  }
}
