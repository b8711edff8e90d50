/** Gets a puzzle ready for the screen: from a link, from the player's mistakes, or newly made. */
import type { VariantKey } from "../../engine";
import { logHelp } from "../../game/help-log";
import { searches } from "../../game/searches";
import type { PuzzleAnswer, PuzzleTask } from "../../search";
import type { GameLibrary } from "../../sync/library";
import type { Puzzle } from "../review";
import { formatPuzzleLink, parsePuzzleLink } from "./link";
import { loadMistakePuzzle, type OwnMistake } from "./own-mistakes";
import { afterMistakePresented, afterPuzzlePresented, nextPuzzleLength } from "./progress";
import { puzzleProgress, recordProgress } from "./stored-progress";

export interface LoadedTurnPuzzle {
  readonly kind: "turn";
  readonly task: PuzzleTask;
  readonly answer: PuzzleAnswer;
  readonly link: string;
  /** True for a new puzzle that takes the place of one whose link could not be read. */
  readonly isSubstitute?: boolean;
}

export interface LoadedMistake {
  readonly kind: "mistake";
  readonly id: string;
  readonly puzzle: Puzzle;
}

/** Undefined if the link is damaged, or its position has no answer of the length that it states. */
export async function loadLinkedPuzzle(
  link: string,
  signal: AbortSignal,
): Promise<LoadedTurnPuzzle | undefined> {
  const task = parsePuzzleLink(link);
  const answer = task && (await searches.solvePuzzle(task, signal));
  return answer ? { kind: "turn", task, answer, link: formatPuzzleLink(task) } : undefined;
}

/** Makes a puzzle at the player's level, and records that it is presented. */
export async function presentNewPuzzle(
  variant: VariantKey,
  signal: AbortSignal,
): Promise<LoadedTurnPuzzle> {
  const moves = nextPuzzleLength(puzzleProgress.peek());
  const seed = Math.floor(Math.random() * 2 ** 32);
  const { position } = await searches.makePuzzle({ variant, seed, moves }, signal);
  const puzzle = await loadLinkedPuzzle(formatPuzzleLink({ position, moves }), signal);
  if (!puzzle) throw new Error(`Puzzle ${seed} of ${variant} has no answer in ${moves} moves.`);
  signal.throwIfAborted();
  recordProgress(afterPuzzlePresented, puzzle.link);
  return puzzle;
}

/**
 * Makes a puzzle of the mistake, and records that it is presented. Undefined if there is no better
 * move. It counts as a hint in a game that is not won, since that game can be resumed.
 */
export async function presentMistake(
  library: GameLibrary,
  mistake: OwnMistake,
  signal: AbortSignal,
): Promise<LoadedMistake | undefined> {
  const puzzle = await loadMistakePuzzle(mistake, signal);
  signal.throwIfAborted();
  recordProgress(afterMistakePresented, mistake.id, Date.now());
  if (puzzle) logHelp(library, mistake.game.id, "hint");
  return puzzle && { kind: "mistake", id: mistake.id, puzzle };
}
