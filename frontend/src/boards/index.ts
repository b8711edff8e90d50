/**
 * Reads boards: positions as people and other programs write them. docs/boards.md has the formats.
 *
 * `sections` splits the input into one section for each board. `text`, `json`, `links` and
 * `kpatience` each parse one format into a draft, and `validation` checks it against the game.
 *
 * games/boards/ does the same for the server, and tests/vectors/boards.json keeps the two equal.
 */

export { type BoardDraft, type CardSlot, parseCardName } from "./draft";
export { BoardError, type BoardErrorCode } from "./errors";
export { parseItem } from "./json";
export { isLongerThan, MAX_CHARACTERS, MAX_LINE_LENGTH } from "./limits";
export {
  formatPosition,
  formatPositionLink,
  parsePosition,
  type TakeBackRule,
  takeBackRuleOf,
} from "./links";
export { type ReadResult, readBoards } from "./reading";
export { splitLines } from "./sections";
export {
  boardOf,
  foundationCards,
  type InputBoard,
  isFullyKnown,
  positionOf,
  unnamedCards,
  validateBoard,
} from "./validation";
