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

function includesInOrder(log: Log, entries: Log): boolean {
  let found = 0;
  for (const entry of log) if (entry === entries[found]) found++;
  return found === entries.length;
}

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
 * One log with all of the play of two unfinished ones that have parted, or null if only the player
 * can say which line to go on with.
 */
export function reconcile(main: Log, other: Log, shared: number): Log | null {
  const joinedAt = (length: number) => [
    ...yieldTo(main, other.slice(0, length), shared),
    ...other.slice(length),
  ];
  const [mainPlay, otherPlay] = [main.filter(isPlay), other.filter(isPlay)];

  // `main` has all that `other` had, and stands where `other` went on from.
  const known = other.slice(0, Math.max(commonLength(main, other), shared));
  if (isSameLine(main, known) && includesInOrder(mainPlay, known.filter(isPlay))) {
    return joinedAt(known.length);
  }
  if (startsWith(mainPlay, otherPlay)) return yieldTo(main, other, shared);
  if (!startsWith(otherPlay, mainPlay)) return null;
  let plays = 0;
  return joinedAt(other.findIndex((entry) => isPlay(entry) && plays++ === mainPlay.length));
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
