import type { SolverResult } from "./solver";

export interface LossBoundary {
  /** The most moves after which a way on was found, and that way. */
  readonly lastWinnable: { readonly moves: number; readonly line: SolverResult["line"] } | null;
  /** The fewest moves after which none is proven to exist. */
  readonly firstLost: number | null;
}

/**
 * Finds where a line of `length` moves stops being winnable, given the result at its end. A lost
 * game stays lost, so it halves the span. A position left undecided is taken for lost at first, and
 * then the span beyond it is halved for a proof.
 */
export async function findBoundary(
  length: number,
  atEnd: SolverResult,
  probe: (moves: number) => Promise<SolverResult>,
): Promise<LossBoundary> {
  const results = new Map([[length, atEnd]]);
  /** The first number of moves after `low` for which `isPast` holds, or else `length`. */
  const bisect = async (low: number, isPast: (result: SolverResult) => boolean) => {
    let high = length;
    for (let from = low; high - from > 1; ) {
      const middle = (from + high) >> 1;
      const result = results.get(middle) ?? (await probe(middle));
      results.set(middle, result);
      if (isPast(result)) high = middle;
      else from = middle;
    }
    return high;
  };
  if (atEnd.verdict !== "winnable") {
    const doubtful = await bisect(-1, ({ verdict }) => verdict !== "winnable");
    if (results.get(doubtful)?.verdict === "unknown" && atEnd.verdict === "unwinnable") {
      await bisect(doubtful, ({ verdict }) => verdict === "unwinnable");
    }
  }
  const sorted = [...results].sort(([a], [b]) => a - b);
  const open = sorted.findLast(([, { verdict }]) => verdict === "winnable");
  const closed = sorted.find(([, { verdict }]) => verdict === "unwinnable");
  return {
    lastWinnable: open ? { moves: open[0], line: open[1].line } : null,
    firstLost: closed?.[0] ?? null,
  };
}
