/**
 * Reads positions as people and other programs write them. docs/boards.md lists the forms.
 * games/boards/ does the same for the server, and tests/vectors/boards.json holds the two equal.
 */

export { type BoardDraft, type CardSlot, parseCardName } from "./draft";
export { BoardError, type BoardErrorCode } from "./errors";
export { parseItem } from "./json";
export { formatPosition, parsePosition } from "./links";
export { type ReadResult, readBoards } from "./reading";
export { MAX_CHARACTERS } from "./sections";
export {
  boardOf,
  foundationCards,
  type InputBoard,
  isFullyKnown,
  positionOf,
  unnamedCards,
  validateBoard,
} from "./validation";
