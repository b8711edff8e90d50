/**
 * What follows the "#" in a puzzle's link: the link's version, the number of moves, and the position
 * as the solver's page writes it. The link holds every card and no seed, so it opens the same puzzle
 * however puzzles come to be made.
 */
import {
  BoardError,
  boardOf,
  formatPosition,
  isFullyKnown,
  orBoardError,
  parsePosition,
  positionOf,
  validateBoard,
} from "../../boards";
import { MAX_PUZZLE_MOVES, type PuzzleTask } from "../../search";

const VERSION = 1;
/** A puzzle with two decks needs about 250 characters. */
const MAX_LENGTH = 400;
const LINK = new RegExp(`^${VERSION}/([1-9]\\d?)/(1/.+)$`);

export const formatPuzzleLink = ({ position, moves }: PuzzleTask): string =>
  `${VERSION}/${moves}/${formatPosition(boardOf(position))}`;

/** Null if the text is damaged. Only a search can tell whether the puzzle has an answer. */
export function parsePuzzleLink(text: string): PuzzleTask | null {
  if (text.length > MAX_LENGTH) return null;
  const [, digits, cards] = LINK.exec(text) ?? [];
  const moves = Number(digits);
  if (!cards || moves > MAX_PUZZLE_MOVES) return null;
  const board = orBoardError(() => {
    const draft = parsePosition(cards);
    return validateBoard(draft.variant, draft);
  });
  if (board instanceof BoardError || !isFullyKnown(board)) return null;
  return { position: positionOf(board), moves };
}
