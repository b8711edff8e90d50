/**
 * Reads boards: positions as people and other programs write them. docs/boards.md has the formats.
 *
 * `splitting` cuts the input into one section for each board. `text`, `json`, `links` and
 * `kpatience` each parse one format into a draft, and `validation` checks it against the game.
 * Where text can be read in several ways, `ambiguity` accepts it only if just one of them is legal.
 *
 * games/boards/ does the same for the server, and tests/vectors/boards.json keeps the two equal.
 */

export { AmbiguousBoardError } from "./ambiguity";
export { parseCardName } from "./card-names";
export type { BoardDraft, CardSlot } from "./draft";
export { BoardError, type BoardErrorCode, orBoardError } from "./errors";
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
export { splitLines } from "./splitting";
export {
  boardOf,
  foundationCards,
  type InputBoard,
  isFullyKnown,
  positionOf,
  unnamedCards,
  validateBoard,
} from "./validation";
