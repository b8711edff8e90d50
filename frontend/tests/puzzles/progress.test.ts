import { expect, test } from "vitest";
import {
  afterAnswerShown,
  afterMistakePresented,
  afterMistakeSolved,
  afterPuzzlePresented,
  afterPuzzleSolved,
  afterWrongMove,
  dueMistake,
  FIRST_PROGRESS,
  nextPuzzleLength,
  type PuzzleProgress,
  unsolvedMistakes,
} from "../../src/features/puzzles/progress";

type Change = (progress: PuzzleProgress, link: string) => Partial<PuzzleProgress>;

function apply(start: PuzzleProgress, changes: Change[], link = "link"): PuzzleProgress {
  const progress = { ...start };
  for (const change of changes) Object.assign(progress, change(progress, link));
  return progress;
}
const times = (count: number, changes: Change[]) => Array<Change[]>(count).fill(changes).flat();
const SOLVE = [afterPuzzlePresented, afterPuzzleSolved];
const MISS = [afterPuzzlePresented, afterWrongMove];
const lengthAfter = (...changes: Change[]) => nextPuzzleLength(apply(FIRST_PROGRESS, changes));

test("two solved puzzles add a move and a miss takes one off, from 2 to 10", () => {
  expect([0, 1, 2, 4, 50].map((count) => lengthAfter(...times(count, SOLVE)))).toEqual([
    3, 3, 4, 5, 10,
  ]);
  expect(lengthAfter(...times(50, SOLVE), ...MISS)).toBe(9);
  expect(lengthAfter(...times(50, MISS))).toBe(2);
  expect(lengthAfter(...times(50, MISS), ...times(2, SOLVE))).toBe(3);
});

test("a puzzle counts once, by its first outcome, and skipping it counts for nothing", () => {
  const start = apply(FIRST_PROGRESS, times(6, SOLVE));
  const outcome = (...changes: Change[]) => {
    const { level, solved } = apply(start, [afterPuzzlePresented, ...changes]);
    return [level - start.level, solved - start.solved];
  };
  expect(outcome(afterPuzzleSolved, afterPuzzleSolved)).toEqual([1, 1]);
  expect(outcome(afterWrongMove, afterWrongMove, afterPuzzleSolved)).toEqual([-2, 0]);
  expect(outcome(afterWrongMove, afterAnswerShown)).toEqual([-2, 0]);
  expect(outcome(afterAnswerShown, afterPuzzleSolved)).toEqual([-2, 0]);
  expect(outcome(afterPuzzlePresented)).toEqual([0, 0]);
});

test("a puzzle from somebody's link changes nothing", () => {
  const start = apply(FIRST_PROGRESS, [afterPuzzlePresented]);
  for (const change of [afterWrongMove, afterAnswerShown, afterPuzzleSolved]) {
    expect(apply(start, [change], "another")).toEqual(start);
  }
});

const MISTAKES = [{ id: "a" }, { id: "b" }];
const DAY = 24 * 60 * 60 * 1000;
const setAtNoon: Change = (progress, id) => afterMistakePresented(progress, id, DAY / 2);

test("a missed mistake comes back after other puzzles, or the next day", () => {
  const missed = apply(FIRST_PROGRESS, [setAtNoon], "b");
  expect(dueMistake(missed, MISTAKES, DAY / 2)?.id).toBe("a");
  expect(dueMistake(missed, MISTAKES, 1.5 * DAY)?.id).toBe("b");
  expect(dueMistake(apply(missed, times(7, SOLVE)), MISTAKES, DAY / 2)?.id).toBe("a");
  // Here the clock has been set back, which must not keep the mistake away.
  expect(dueMistake(apply(missed, times(8, SOLVE)), MISTAKES, 0)?.id).toBe("b");
});

test("a solved mistake retires, even if it is practised again", () => {
  const solved = apply(FIRST_PROGRESS, times(2, [setAtNoon, afterMistakeSolved]), "a");
  const later = apply(apply(solved, [setAtNoon], "a"), times(20, MISS));
  expect(dueMistake(later, [{ id: "a" }], 100 * DAY)).toBeUndefined();
  expect(unsolvedMistakes(later, MISTAKES)).toEqual([{ id: "b" }]);
  expect(later.solved).toBe(1);
});

test("damaged progress still gives a puzzle", () => {
  for (const mistakes of [null, {}, [null, 7, { id: "a" }]]) {
    const damaged = { ...FIRST_PROGRESS, level: -7.5, mistakes } as PuzzleProgress;
    expect(nextPuzzleLength(damaged)).toBe(2);
    expect(dueMistake(damaged, MISTAKES, 0)?.id).toBe("a");
  }
});

test.each([
  ["in one sitting", 0],
  ["one a day", DAY],
])("mistakes that are missed again and again do not crowd out the others, %s", (_, pause) => {
  const mistakes = Array.from({ length: 10 }, (_, index) => ({ id: String(index) }));
  const shown: string[] = [];
  let progress = FIRST_PROGRESS;
  for (let turn = 0; turn < 100; turn++) {
    const now = turn * pause;
    const due = dueMistake(progress, mistakes, now);
    const setDue: Change = (current) => (due ? afterMistakePresented(current, due.id, now) : {});
    progress = apply(progress, [setDue, afterPuzzlePresented]);
    if (due) shown.push(due.id);
  }
  for (const { id } of mistakes) {
    expect(shown.filter((each) => each === id).length).toBeGreaterThan(1);
  }
});
