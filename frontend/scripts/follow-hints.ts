import { formatEntry, type Position } from "../src/engine";
import type { HintPlanner } from "../src/search/hints/planner";
import { viewsWithUndoneCards } from "../src/search/view";

/** Plays a game by asking for hints as the page does, undoing when told to, until they run out. */
export async function followHints(planner: Pick<HintPlanner, "hint">, start: Position) {
  const log: string[] = [];
  for (;;) {
    const viewedLine = viewsWithUndoneCards(start, log);
    const hint = await planner.hint(viewedLine);
    if (hint.kind === "none") return { log, proven: hint.proven };
    if (hint.kind === "back") log.push(...viewedLine.line.slice(hint.moves).map(() => "undo"));
    else log.push(...(hint.plans[0]?.moves.map(formatEntry) ?? []));
  }
}
