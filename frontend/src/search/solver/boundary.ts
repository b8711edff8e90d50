import type { SolverResult } from "./solver";

export interface LossBoundary {
  /** The largest number of moves after which the solver found a line, and that line. */
  readonly lastWinnable: { readonly moves: number; readonly line: SolverResult["line"] } | null;
  /** The smallest number of moves after which a loss is proven. */
  readonly firstLost: number | null;
}

/**
 * Finds where a line of `length` moves stops being winnable, given the result at its end. A lost
 * game stays lost, so a binary search works. The first search treats an undecided position as lost.
 * If it ends on one, a second search looks beyond it for the first proven loss.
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
    const firstNotWon = await bisect(-1, ({ verdict }) => verdict !== "winnable");
    if (results.get(firstNotWon)?.verdict === "unknown" && atEnd.verdict === "unwinnable") {
      await bisect(firstNotWon, ({ verdict }) => verdict === "unwinnable");
    }
  }
  const sorted = [...results].sort(([a], [b]) => a - b);
  const won = sorted.findLast(([, { verdict }]) => verdict === "winnable");
  const lost = sorted.find(([, { verdict }]) => verdict === "unwinnable");
  return {
    lastWinnable: won ? { moves: won[0], line: won[1].line } : null,
    firstLost: lost?.[0] ?? null,
  };
}
