/** Changes to a position that is being set up, and so need not yet be a possible one. */
import { atHome, type Board, BoardError, check, formatPosition, type Slot } from "../../boards";
import type { Card, Variant } from "../../engine";

const UNKNOWN: Slot = { card: null, isDown: true };

/** Piles are the columns and then the foundations. */
export interface Cursor {
  readonly pile: number;
  readonly index: number;
  /** It lies before the card at `index`, or past the top, and so adds a card. */
  readonly isGap?: boolean;
}

/** The face-down cards of a new deal, and nothing else. */
export const blank = (variant: Variant): Board => ({
  variant,
  columns: variant.faceDown.map((down) => Array(down).fill(UNKNOWN)),
  foundations: Array(4 * variant.decks).fill(0),
});

export const isBlank = (board: Board): boolean =>
  formatPosition(board) === formatPosition(blank(board.variant));

/** Below 0 if there are more cards than the game has. */
export const leftToPlace = (board: Board): number =>
  52 * board.variant.decks - board.columns.flat().length - atHome(board).flat().length;

export const isEditable = (board: Board): boolean =>
  board.columns.length === board.variant.faceDown.length &&
  leftToPlace(board) >= -104 * board.variant.decks;

export function checked(board: Board): Board | BoardError {
  try {
    return check(board.variant, board);
  } catch (error) {
    if (error instanceof BoardError) return error;
    throw error;
  }
}

/** The same cards under other rules, if they can stay. */
export const inGame = (board: Board, variant: Variant): Board =>
  variant.faceDown.length === board.columns.length &&
  variant.decks === board.variant.decks &&
  !isBlank(board)
    ? { ...board, variant }
    : blank(variant);

export const slotsOf = (board: Board, pile: number): readonly Slot[] => board.columns[pile] ?? [];

export const downIn = (board: Board, pile: number): number =>
  slotsOf(board, pile).filter(({ isDown }) => isDown).length;

export const canHideMore = (board: Board, pile: number): boolean =>
  downIn(board, pile) < Math.max(...board.variant.faceDown);

export const endOf = (board: Board, pile: number): Cursor => ({
  pile,
  index: slotsOf(board, pile).length,
  isGap: true,
});

/** Every pile that holds the card, once for each copy. */
export const pilesWith = (board: Board, card: Card): number[] =>
  [...board.columns.map((slots) => slots.map((slot) => slot.card)), ...atHome(board)].flatMap(
    (cards, pile) => cards.filter((other) => other === card).map(() => pile),
  );

function spliced(board: Board, { pile, index }: Cursor, count: number, ...added: Slot[]): Board {
  const slots = [...slotsOf(board, pile)];
  slots.splice(index, count, ...added);
  return { ...board, columns: board.columns.map((old, at) => (at === pile ? slots : old)) };
}

/** Fills a gap with a face-up card, or else names the card at the cursor, which keeps its side. */
export function withCard(board: Board, at: Cursor, card: Card): Board {
  const replaced = at.isGap ? undefined : slotsOf(board, at.pile)[at.index];
  return spliced(board, at, replaced ? 1 : 0, { card, isDown: replaced?.isDown ?? false });
}

/** A face-down card loses its name first, and then its place. */
export function withoutCard(board: Board, at: Cursor): Board {
  const slot = slotsOf(board, at.pile)[at.index];
  return spliced(board, at, 1, ...(slot?.isDown && slot.card !== null ? [UNKNOWN] : []));
}

/** One face-down card more or fewer, just under the face-up ones. */
export function withFaceDown(board: Board, pile: number, change: 1 | -1): Board {
  const down = downIn(board, pile);
  return change > 0
    ? spliced(board, { pile, index: down }, 0, UNKNOWN)
    : spliced(board, { pile, index: down - 1 }, Math.min(1, down));
}

export function withHeight(board: Board, foundation: number, height: number): Board {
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
