import { formatEntry, type Position } from "../src/engine";
import type { Planner } from "../src/search/planner";
import { remembered } from "../src/search/view";

/** Does as the hints say, going back included, asking just as the page asks until they run out. */
export async function followHints(planner: Pick<Planner, "hint">, start: Position) {
  const log: string[] = [];
  for (;;) {
    const course = remembered(start, log);
    const counsel = await planner.hint(course);
    if (counsel.kind === "none") return { log, proven: counsel.proven };
    if (counsel.kind === "back") log.push(...course.line.slice(counsel.moves).map(() => "undo"));
    else log.push(...(counsel.plans[0]?.moves.map(formatEntry) ?? []));
  }
}
