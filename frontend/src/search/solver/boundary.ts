import type { Result } from "./solver";

export interface Boundary {
  /** The most moves after which a way on was found, and that way. */
  readonly open: { readonly moves: number; readonly line: Result["line"] } | null;
  /** The fewest moves after which none is proven to exist. */
  readonly closed: number | null;
}

/**
 * Finds where a line of `length` moves stops being winnable, given the result at its end. A lost
 * game stays lost, so it halves the span. A position left undecided is taken for lost at first, and
 * then the span beyond it is halved for a proof.
 */
export async function findBoundary(
  length: number,
  atEnd: Result,
  probe: (moves: number) => Promise<Result>,
): Promise<Boundary> {
  const results = new Map([[length, atEnd]]);
  /** The first number of moves after `low` for which `isPast` holds, or else `length`. */
  const bisect = async (low: number, isPast: (result: Result) => boolean) => {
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
    open: open ? { moves: open[0], line: open[1].line } : null,
    closed: closed?.[0] ?? null,
  };
}
