/**
 * Resets of the statistics. The latest that is not undone is in force. A reset is never removed or
 * redone, only added or marked as undone, so all devices agree in whatever order they hear of them.
 */

export interface StatsReset {
  readonly since: number;
  readonly undone: boolean;
}

/** Only this many of the latest resets are kept, both here and on the server. */
const MAX_RESETS = 100;

/** Oldest first, with no duplicates. A reset is undone if any copy of it is. */
export function mergeResets(...resets: readonly StatsReset[]): StatsReset[] {
  const undone = new Set(resets.filter((reset) => reset.undone).map(({ since }) => since));
  return [...new Set(resets.map(({ since }) => since))]
    .sort((a, b) => a - b)
    .slice(-MAX_RESETS)
    .map((since) => ({ since, undone: undone.has(since) }));
}

export const activeResetTime = (resets: readonly StatsReset[]): number | null =>
  resets.filter(({ undone }) => !undone).at(-1)?.since ?? null;

/** A list of the one reset at that time, or an empty list. */
export const resetAt = (since: number | null): StatsReset[] =>
  since === null ? [] : [{ since, undone: false }];

export const areSameResets = (a: readonly StatsReset[], b: readonly StatsReset[]): boolean =>
  JSON.stringify(a) === JSON.stringify(b);
