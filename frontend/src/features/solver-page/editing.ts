/** The editor's operations on a board. While it is being set up, a board need not be valid. */
import {
  type BoardError,
  boardOf,
  type CardSlot,
  formatPosition,
  foundationCards,
  type InputBoard,
  orBoardError,
  validateBoard,
} from "../../boards";
import { type Card, type Move, type Position, play, type Variant } from "../../engine";

const UNKNOWN: CardSlot = { card: null, isDown: true };

/** Where the next card goes. Piles are numbered through the columns and then the foundations. */
export interface EditorCursor {
  readonly pile: number;
  readonly index: number;
  /**
   * If true, the cursor is between cards, and a new card is inserted at `index`. Otherwise a new
   * card replaces the one there. "Gap" here does not mean an empty column.
   */
  readonly isGap?: boolean;
}

/** The face-down cards of a new deal, and nothing else. */
export const blankBoard = (variant: Variant): InputBoard => ({
  variant,
  columns: variant.faceDown.map((down) => Array(down).fill(UNKNOWN)),
  foundations: Array(4 * variant.decks).fill(0),
});

export const isBlank = (board: InputBoard): boolean =>
  formatPosition(board) === formatPosition(blankBoard(board.variant));

/** How many cards are still to be placed. Negative if there are more cards than the game has. */
export const leftToPlace = (board: InputBoard): number =>
  52 * board.variant.decks - board.columns.flat().length - foundationCards(board).flat().length;

/**
 * False for a board, as from a link, with the wrong number of columns or over three times the
 * game's cards.
 */
export const isEditable = (board: InputBoard): boolean =>
  board.columns.length === board.variant.faceDown.length &&
  leftToPlace(board) >= -104 * board.variant.decks;

export const boardOrError = (board: InputBoard): InputBoard | BoardError =>
  orBoardError(() => validateBoard(board.variant, board));

/**
 * Changes the game. The cards are kept if the new game has the same number of columns and decks.
 */
export const withVariant = (board: InputBoard, variant: Variant): InputBoard =>
  variant.faceDown.length === board.columns.length &&
  variant.decks === board.variant.decks &&
  !isBlank(board)
    ? { ...board, variant }
    : blankBoard(variant);

export const slotsOf = (board: InputBoard, pile: number): readonly CardSlot[] =>
  board.columns[pile] ?? [];

export const faceDownCount = (board: InputBoard, pile: number): number =>
  slotsOf(board, pile).filter(({ isDown }) => isDown).length;

export const canAddFaceDown = (board: InputBoard, pile: number): boolean =>
  faceDownCount(board, pile) < Math.max(...board.variant.faceDown);

export const cursorAtTop = (board: InputBoard, pile: number): EditorCursor => ({
  pile,
  index: slotsOf(board, pile).length,
  isGap: true,
});

/** The first face-up card that has no name, as a swap can leave one. */
export function unnamedFaceUpCard({ columns }: InputBoard): EditorCursor | undefined {
  const indexes = columns.map((slots) =>
    slots.findIndex((slot) => !slot.isDown && slot.card === null),
  );
  const pile = indexes.findIndex((index) => index >= 0);
  return pile < 0 ? undefined : { pile, index: indexes[pile] as number };
}

/** Where the cursor starts when the editor opens. */
export const firstOpenPlace = (board: InputBoard): EditorCursor =>
  unnamedFaceUpCard(board) ?? cursorAtTop(board, 0);

/** Where the cursor goes after Undo or Redo. Undefined if no column has changed. */
export function cursorAtChange(before: InputBoard, after: InputBoard): EditorCursor | undefined {
  const pile = after.columns.findIndex(
    (slots, at) => JSON.stringify(slots) !== JSON.stringify(before.columns[at]),
  );
  return unnamedFaceUpCard(after) ?? (pile < 0 ? undefined : cursorAtTop(after, pile));
}

/** Every pile that holds the card, once for each copy. */
export const pilesWith = (board: InputBoard, card: Card): number[] =>
  [
    ...board.columns.map((slots) => slots.map((slot) => slot.card)),
    ...foundationCards(board),
  ].flatMap((cards, pile) => cards.filter((other) => other === card).map(() => pile));

function spliced(
  board: InputBoard,
  { pile, index }: EditorCursor,
  count: number,
  ...added: CardSlot[]
): InputBoard {
  const slots = [...slotsOf(board, pile)];
  slots.splice(index, count, ...added);
  return { ...board, columns: board.columns.map((old, at) => (at === pile ? slots : old)) };
}

/** Inserts a face-up card, or replaces the card at the cursor, which stays face up or down. */
export function withCard(board: InputBoard, at: EditorCursor, card: Card | null): InputBoard {
  const replaced = at.isGap ? undefined : slotsOf(board, at.pile)[at.index];
  return spliced(board, at, replaced ? 1 : 0, { card, isDown: replaced?.isDown ?? false });
}

/** Removes a card. A named face-down card only becomes unknown, and a second call removes it. */
export function withoutCard(board: InputBoard, at: EditorCursor): InputBoard {
  const slot = slotsOf(board, at.pile)[at.index];
  return spliced(board, at, 1, ...(slot?.isDown && slot.card !== null ? [UNKNOWN] : []));
}

/**
 * Makes a move that turns a card over. `board` is `position` with some names changed or missing. A
 * card that has no name cannot go to a foundation, so the board then stays as it is.
 */
export function withTurningMove(board: InputBoard, position: Position, move: Move): InputBoard {
  if (move.kind === "fromFoundation") return board;
  const source = slotsOf(board, move.source);
  const index = faceDownCount(board, move.source) - 1;
  const moved = source.slice(index + 1);
  if (move.kind === "toFoundation" && moved[0]?.card === null) return board;
  const turned = { card: source[index]?.card ?? null, isDown: false };
  const lifted = spliced(board, { pile: move.source, index }, 1 + moved.length, turned);
  return move.kind === "toFoundation"
    ? { ...lifted, foundations: boardOf(play(position, move)).foundations }
    : spliced(lifted, cursorAtTop(lifted, move.target), 0, ...moved);
}

/** Adds or removes one face-down card, just under the column's face-up cards. */
export function withFaceDown(board: InputBoard, pile: number, change: 1 | -1): InputBoard {
  const down = faceDownCount(board, pile);
  return change > 0
    ? spliced(board, { pile, index: down }, 0, UNKNOWN)
    : spliced(board, { pile, index: down - 1 }, Math.min(1, down));
}

/**
 * Sets how many cards a foundation holds. With two decks, a suit's taller foundation is put first.
 */
export function withFoundationHeight(
  board: InputBoard,
  foundation: number,
  height: number,
): InputBoard {
  const { decks } = board.variant;
  const first = foundation - (foundation % decks);
  const foundations = board.foundations.map((old, at) => (at === foundation ? height : old));
  foundations.splice(
    first,
    decks,
    ...foundations.slice(first, first + decks).sort((a, b) => b - a),
  );
  return { ...board, foundations };
}
