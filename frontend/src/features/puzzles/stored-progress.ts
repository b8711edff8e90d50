import { storedRecord } from "../../ui/stored-record";
import { FIRST_PROGRESS, type PuzzleProgress } from "./progress";

/** It is stored with a version, and "Delete everything" removes it as it does all such keys. */
export const puzzleProgress = storedRecord("northlight.puzzles", FIRST_PROGRESS);

/** Stores what `event`, one of the `after…` functions of progress.ts, changes. */
export function recordProgress<Details extends unknown[]>(
  event: (progress: PuzzleProgress, ...details: Details) => Partial<PuzzleProgress>,
  ...details: Details
): void {
  const change = event(puzzleProgress.peek(), ...details);
  if (Object.keys(change).length > 0) puzzleProgress.update(change);
}
