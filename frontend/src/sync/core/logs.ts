/** Bringing two logs of one game together. Nothing here ever shortens `main`. */

type Log = readonly string[];

const isMark = (entry: string): boolean => entry === "hint" || entry === "peek";

/** Whether the entry changes the position. */
export const isPlay = (entry: string): boolean => !isMark(entry) && entry !== "resign";

export function commonLength(a: Log, b: Log): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export const startsWith = (log: Log, start: Log): boolean =>
  commonLength(start, log) === start.length;

function standing(log: Log): string[] {
  const line: string[] = [];
  for (const entry of log) {
    if (entry === "undo") line.pop();
    else if (isPlay(entry)) line.push(entry);
  }
  return line;
}

function isSameLine(a: Log, b: Log): boolean {
  const [first, second] = [standing(a), standing(b)];
  return first.length === second.length && startsWith(first, second);
}

/**
 * The entries of `other` from the fork on. A hint or peek among its first `shared` entries may
 * have reached `main` by another road, so it is left out if `main` has one to match.
 */
function branchOf(main: Log, other: Log, shared: number): string[] {
  const fork = commonLength(main, other);
  const matches = main.slice(fork).filter(isMark);
  return other.slice(fork).filter((entry, index) => {
    const match = fork + index < shared ? matches.indexOf(entry) : -1;
    if (match >= 0) matches.splice(match, 1);
    return match < 0;
  });
}

/** `main` stays, and takes over the hints and peeks of `other`. */
export const yieldTo = (main: Log, other: Log, shared: number): Log => [
  ...main,
  ...branchOf(main, other, shared).filter(isMark),
];

/** `main`, then undos and moves back to the position at the fork, then the branch of `other`. */
export function switchTo(main: Log, other: Log, shared: number): Log {
  const from = standing(main);
  const to = standing(other.slice(0, commonLength(main, other)));
  const kept = commonLength(from, to);
  const undos = from.slice(kept).map(() => "undo");
  return [...main, ...undos, ...to.slice(kept), ...branchOf(main, other, shared)];
}

/**
 * One log that does justice to two unfinished ones that have parted, or null if only the player
 * can say which line to go on with.
 */
export function reconcile(main: Log, other: Log, shared: number): Log | null {
  const fork = commonLength(main, other);
  const known = other.slice(0, Math.max(fork, shared));
  if (isSameLine(main, known)) {
    return [...yieldTo(main, known, shared), ...other.slice(known.length)];
  }
  if (isSameLine(main, other) || !other.slice(fork).some(isPlay)) {
    return yieldTo(main, other, shared);
  }
  return main.slice(fork).some(isPlay) ? null : switchTo(main, other, shared);
}

/** Whether `log` at some point stood on the line that `other` ends on. */
export function passesThrough(log: Log, other: Log): boolean {
  const target = standing(other);
  let depth = 0;
  let matched = 0;
  for (const entry of log.filter(isPlay)) {
    if (entry === "undo") matched = Math.min(matched, --depth);
    else if (matched === depth++ && entry === target[matched]) matched++;
    if (matched === target.length) return true;
  }
  return target.length === 0;
}
