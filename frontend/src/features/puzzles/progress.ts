/**
 * The player's progress with puzzles, as pure functions. Each `after…` function returns the fields
 * that an event changes. stored-progress.ts keeps them on the device.
 */

export interface PuzzleProgress {
  /** Decides the length of the next puzzle. */
  readonly level: number;
  /** How many puzzles were solved with no wrong move. */
  readonly solved: number;
  /** How many puzzles have been presented. A missed mistake's wait is counted in these. */
  readonly setCount: number;
  /** The variant that the player chose for puzzles, or "" to follow the game on the table. */
  readonly variant: string;
  /** The link of the puzzle that awaits an answer, or "". Only that puzzle changes the level. */
  readonly current: string;
  readonly isCurrentMissed: boolean;
  /** `MistakeRecord`s, oldest first. They are checked when they are read. */
  readonly mistakes: readonly unknown[];
}

/** A mistake that has been presented as a puzzle. */
interface MistakeRecord {
  readonly id: string;
  readonly isSolved: boolean;
  /** How often it has been presented again. */
  readonly returns?: number;
  /** The `setCount`, and the time in milliseconds, when it was last presented. */
  readonly setCount: number;
  readonly setAt: number;
}

type ProgressChange = Partial<PuzzleProgress>;

const FEWEST_MOVES = 2;
const MOST_MOVES = 10;
/** A solved puzzle adds one level. A miss takes away this many, and so takes one move off. */
const LEVELS_PER_MOVE = 2;
const TOP_LEVEL = (MOST_MOVES - FEWEST_MOVES) * LEVELS_PER_MOVE;

/**
 * A mistake that was not solved comes back after this many puzzles, or else after this long. Both
 * double with each return, or a few hard mistakes would take every turn and keep the others out.
 */
const PUZZLES_BEFORE_RETURN = 8;
const MS_BEFORE_RETURN = 12 * 60 * 60 * 1000;
/** Far more than the mistakes of the games that are still recent enough to be used. */
const MAX_RECORDS = 3000;

/** The first puzzles have three moves. */
export const FIRST_PROGRESS: PuzzleProgress = {
  level: LEVELS_PER_MOVE,
  solved: 0,
  setCount: 0,
  variant: "",
  current: "",
  isCurrentMissed: false,
  mistakes: [],
};

const clampLevel = (level: number): number => Math.max(0, Math.min(TOP_LEVEL, level));

export const nextPuzzleLength = ({ level }: PuzzleProgress): number =>
  FEWEST_MOVES + Math.floor(clampLevel(level) / LEVELS_PER_MOVE);

export const afterPuzzlePresented = (
  { setCount }: PuzzleProgress,
  link: string,
): ProgressChange => ({
  current: link,
  isCurrentMissed: false,
  setCount: setCount + 1,
});

/** Only the first wrong move of a puzzle lowers the level. */
export function afterWrongMove(progress: PuzzleProgress, link: string): ProgressChange {
  if (link !== progress.current || progress.isCurrentMissed) return {};
  return { level: clampLevel(progress.level - LEVELS_PER_MOVE), isCurrentMissed: true };
}

export const afterAnswerShown = (progress: PuzzleProgress, link: string): ProgressChange =>
  link === progress.current ? { ...afterWrongMove(progress, link), current: "" } : {};

export function afterPuzzleSolved(progress: PuzzleProgress, link: string): ProgressChange {
  if (link !== progress.current) return {};
  if (progress.isCurrentMissed) return { current: "" };
  return { current: "", level: clampLevel(progress.level + 1), solved: progress.solved + 1 };
}

function isMistakeRecord(value: unknown): value is MistakeRecord {
  const { id, setCount, setAt } = (value ?? {}) as Partial<MistakeRecord>;
  return typeof id === "string" && Number.isFinite(setCount) && Number.isFinite(setAt);
}

const returnsOf = ({ returns }: MistakeRecord): number => Number(returns) || 0;

function recordsOf({ mistakes }: PuzzleProgress): Map<string, MistakeRecord> {
  const records = Array.isArray(mistakes) ? mistakes.filter(isMistakeRecord) : [];
  return new Map(records.map((record) => [record.id, record]));
}

function withRecord(progress: PuzzleProgress, record: MistakeRecord): readonly MistakeRecord[] {
  const others = [...recordsOf(progress).values()].filter(({ id }) => id !== record.id);
  return [...others, record].slice(-MAX_RECORDS);
}

/** From now on the mistake counts as missed, unless it is solved. So a skipped one comes back too. */
export function afterMistakePresented(
  progress: PuzzleProgress,
  id: string,
  now: number,
): ProgressChange {
  const setCount = progress.setCount + 1;
  const earlier = recordsOf(progress).get(id);
  const isSolved = earlier?.isSolved ?? false;
  const returns = earlier ? returnsOf(earlier) + 1 : 0;
  const record = { id, isSolved, returns, setCount, setAt: now };
  return { setCount, mistakes: withRecord(progress, record) };
}

export function afterMistakeSolved(progress: PuzzleProgress, id: string): ProgressChange {
  const record = recordsOf(progress).get(id);
  if (!record || record.isSolved) return {};
  const mistakes = withRecord(progress, { ...record, isSolved: true });
  return { mistakes, solved: progress.solved + 1 };
}

export function unsolvedMistakes<T extends { readonly id: string }>(
  progress: PuzzleProgress,
  mistakes: readonly T[],
): T[] {
  const records = recordsOf(progress);
  return mistakes.filter(({ id }) => !records.get(id)?.isSolved);
}

/** A missed mistake whose time has come, or else the first that has never been presented. */
export function dueMistake<T extends { readonly id: string }>(
  progress: PuzzleProgress,
  mistakes: readonly T[],
  now: number,
): T | undefined {
  const records = recordsOf(progress);
  const isDueAgain = ({ id }: T) => {
    const record = records.get(id);
    if (!record || record.isSolved) return false;
    const waitFactor = 2 ** returnsOf(record);
    return (
      progress.setCount - record.setCount >= waitFactor * PUZZLES_BEFORE_RETURN ||
      now - record.setAt >= waitFactor * MS_BEFORE_RETURN
    );
  };
  return mistakes.find(isDueAgain) ?? mistakes.find(({ id }) => !records.has(id));
}
