/**
 * Comparing and combining two logs of one game. A log's "play" is its moves and undos, and its
 * "help" is its hints and peeks. The "main" log is that of the copy which keeps the game's id (see
 * merge.ts), and nothing here ever shortens it.
 */

type Log = readonly string[];

const isHelp = (entry: string): boolean => entry === "hint" || entry === "peek";

/** Whether a log entry changes the position. Hints, peeks and giving up do not. */
export const isMoveOrUndo = (entry: string): boolean => !isHelp(entry) && entry !== "resign";

export const playOf = (log: Log): Log => log.filter(isMoveOrUndo);

/** How many entries at the start of the two logs are the same. */
export function commonLength(a: Log, b: Log): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export const startsWith = (log: Log, start: Log): boolean =>
  commonLength(start, log) === start.length;

/** Whether the moves and undos of `log` begin with all those of `other`. */
export const hasAllPlayOf = (log: Log, other: Log): boolean =>
  startsWith(playOf(log), playOf(other));

/**
 * One log with the play and the help of two unfinished ones, or null if each has a move that the
 * other lacks.
 *
 * The first `maybeMerged` entries of `other` may be in `main` already, from an earlier merge. Help
 * among them is added only if `main` has no match for it. Help after them is certainly new.
 */
export function combineLogs(main: Log, other: Log, maybeMerged: number): Log | null {
  if (!hasAllPlayOf(other, main)) {
    return hasAllPlayOf(main, other) ? withHelpOf(main, other, maybeMerged) : null;
  }
  // `other` has all the play of `main`, and perhaps more. The indexes below are in `other`.
  const playIndexes = other.flatMap((entry, index) => (isMoveOrUndo(entry) ? [index] : []));
  const sharedPlays = playOf(main).length;
  const afterSharedPlay = (playIndexes[sharedPlays - 1] ?? -1) + 1;
  const firstNewPlay = playIndexes[sharedPlays] ?? other.length;
  // No entry from this index on can be in `main` already.
  const firstUnseen = Math.max(afterSharedPlay, commonLength(main, other), maybeMerged);
  // From here on, every entry of `other` is new to `main` and is appended as it is.
  const tailStart = Math.min(firstUnseen, firstNewPlay);
  return [...withHelpOf(main, other.slice(0, tailStart), maybeMerged), ...other.slice(tailStart)];
}

/**
 * `main`, followed by the hints and peeks that `other` has after the point where they fork. Among
 * the first `maybeMerged` entries of `other`, one is skipped for each like it that `main` has after
 * the fork.
 */
function withHelpOf(main: Log, other: Log, maybeMerged: number): Log {
  const fork = commonLength(main, other);
  const unmatched = main.slice(fork).filter(isHelp);
  const log = [...main];
  for (const [index, entry] of other.entries()) {
    if (index < fork || !isHelp(entry)) continue;
    const match = index < maybeMerged ? unmatched.indexOf(entry) : -1;
    if (match >= 0) unmatched.splice(match, 1);
    else log.push(entry);
  }
  return log;
}
