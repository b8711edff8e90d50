/**
 * Resets of the statistics. The latest that is not undone stands. Resets and undoings only
 * accumulate, so copies agree whatever the order in which they hear of them.
 */

export interface StatsReset {
  readonly since: number;
  readonly undone: boolean;
}

/** As on the server. */
const MOST_KEPT = 100;

/** Oldest first, each moment once. */
export function mergeResets(...resets: readonly StatsReset[]): StatsReset[] {
  const undone = new Set(resets.filter((reset) => reset.undone).map(({ since }) => since));
  return [...new Set(resets.map(({ since }) => since))]
    .sort((a, b) => a - b)
    .slice(-MOST_KEPT)
    .map((since) => ({ since, undone: undone.has(since) }));
}

export const activeResetTime = (resets: readonly StatsReset[]): number | null =>
  resets.filter(({ undone }) => !undone).at(-1)?.since ?? null;

export const resetAt = (since: number | null): StatsReset[] =>
  since === null ? [] : [{ since, undone: false }];

export const areSameResets = (a: readonly StatsReset[], b: readonly StatsReset[]): boolean =>
  JSON.stringify(a) === JSON.stringify(b);
