/** Bringing two logs of one game together. Nothing here ever shortens `main`. */

type Log = readonly string[];

const isMark = (entry: string): boolean => entry === "hint" || entry === "peek";

/** Whether the entry changes the position. */
export const isMoveOrUndo = (entry: string): boolean => !isMark(entry) && entry !== "resign";

export function commonLength(a: Log, b: Log): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export const startsWith = (log: Log, start: Log): boolean =>
  commonLength(start, log) === start.length;

/** Whether `log` begins with all the moves and undos of `other`. */
export const hasAllPlayOf = (log: Log, other: Log): boolean =>
  startsWith(log.filter(isMoveOrUndo), other.filter(isMoveOrUndo));

/**
 * `main`, and then the hints and peeks that `other` has after the fork. One among its first
 * `shared` entries may have reached `main` by another road, and is left out if `main` has a match.
 */
function withMarks(main: Log, other: Log, shared: number): Log {
  const fork = commonLength(main, other);
  const matches = main.slice(fork).filter(isMark);
  const marks = other.slice(fork).filter((entry, index) => {
    const match = fork + index < shared ? matches.indexOf(entry) : -1;
    if (match >= 0) matches.splice(match, 1);
    return isMark(entry) && match < 0;
  });
  return [...main, ...marks];
}

/** One log with all of two unfinished ones, or null if each has a move that the other lacks. */
export function combineLogs(main: Log, other: Log, shared: number): Log | null {
  if (!hasAllPlayOf(other, main))
    return hasAllPlayOf(main, other) ? withMarks(main, other, shared) : null;
  const known = Math.max(commonLength(main, other), shared);
  let plays = main.filter(isMoveOrUndo).length;
  // Where `other` has caught up with the play of `main`, and where it first goes beyond.
  let level = 0;
  while (plays > 0) plays -= Number(isMoveOrUndo(other[level++] as string));
  const beyond = other.findIndex((entry, index) => index >= level && isMoveOrUndo(entry));
  const joint = Math.min(Math.max(level, known), beyond < 0 ? other.length : beyond);
  return [...withMarks(main, other.slice(0, joint), shared), ...other.slice(joint)];
}
