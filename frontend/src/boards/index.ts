/**
 * Reads positions as people and other programs write them. docs/boards.md lists the forms.
 * games/boards/ does the same for the server, and tests/vectors/boards.json holds the two equal.
 */
export { atHome, type Board, boardOf, check, isKnown, positionOf, unseenIn } from "./checking";
export { type Draft, type Slot, spelledCard } from "./draft";
export { BoardError, type BoardFault } from "./errors";
export { formatPosition, parsePosition } from "./links";
export { parseItem } from "./objects";
export { MAX_CHARACTERS } from "./pieces";
export { type Reading, readBoards } from "./reading";
