/** Checks that a draft is a possible position, and converts between boards and positions. */
import {
  type Card,
  dealPosition,
  faceOf,
  formatCard,
  isDealNumber,
  KING,
  makeCard,
  type Position,
  type Variant,
} from "../engine";
import type { BoardDraft, CardSlot } from "./draft";
import { BoardError, type ErrorLocation } from "./errors";

const FACES = Array.from({ length: 52 }, (_, face) => face);

/** A position whose face-down cards may be unknown. */
export interface InputBoard extends BoardDraft {
  readonly variant: Variant;
  readonly foundations: readonly number[];
}

export const isFullyKnown = ({ columns }: BoardDraft): boolean =>
  columns.flat().every(({ card }) => card !== null);

export const boardOf = ({ variant, columns, foundations }: Position): InputBoard => ({
  variant,
  columns: columns.map(({ cards, down }) =>
    cards.map((card, at) => ({ card: faceOf(card), isDown: at < down })),
  ),
  foundations: foundations.map((pile) => pile.length),
});

/** Fills the unknown slots with the unnamed cards in pack order, which tells a search nothing. */
export function positionOf(board: InputBoard): Position {
  const unnamed = unnamedCards(board);
  const taken = new Set<Card>();
  // With two decks, the second copy of a card has its own number.
  const take = (face: Card): Card => {
    const card = taken.has(face) ? face + 52 : face;
    taken.add(face);
    return card;
  };
  const columns = board.columns.map((slots) => ({
    cards: slots.map(({ card }) => take(card ?? (unnamed.shift() as Card))),
    down: slots.filter(({ isDown }) => isDown).length,
  }));
  const foundations = foundationCards(board).map((pile) => pile.map(take));
  return { variant: board.variant, columns, foundations, score: 0 };
}

/** The cards of each foundation. */
export const foundationCards = ({ variant, foundations }: Omit<InputBoard, "columns">): Card[][] =>
  foundations.map((height, pile) =>
    Array.from({ length: height }, (_, at) => makeCard(at + 1, Math.floor(pile / variant.decks))),
  );

/** The cards that a board does not name, in the order of the pack. */
export function unnamedCards(board: InputBoard): Card[] {
  const named = [...foundationCards(board).flat(), ...board.columns.flat().map(({ card }) => card)];
  const spare = (face: Card) => board.variant.decks - named.filter((card) => card === face).length;
  return FACES.flatMap((face) => Array.from({ length: spare(face) }, () => face));
}

export function dealtBoard(variant: Variant, deal: bigint): BoardDraft {
  if (!isDealNumber(Number(deal))) throw new BoardError("bad_deal", deal);
  return boardOf(dealPosition(variant, Number(deal)));
}

export function validateBoard(
  variant: Variant,
  { columns, foundations, lines }: BoardDraft,
): InputBoard {
  if (columns.length !== variant.faceDown.length) {
    throw new BoardError("column_count", columns.length);
  }
  const copies = FACES.map(() => 0);
  const count = (card: Card) => (copies[card] = (copies[card] ?? 0) + 1);
  for (const card of foundationCards({ variant, foundations: foundations ?? [] }).flat())
    count(card);
  for (const [at, slots] of columns.entries()) {
    checkColumn(
      slots,
      { line: lines?.[at], column: at + 1 },
      (card) => count(card) > variant.decks,
    );
  }

  const unknown = columns.flat().filter(({ card }) => card === null).length;
  const board = {
    variant,
    columns,
    foundations: foundations ?? impliedFoundations(variant, copies, unknown),
  };
  const unnamed = unnamedCards(board);
  const [last] = unnamed;
  if (last !== undefined && unknown === 0) throw new BoardError("missing", formatCard(last));
  if (unnamed.length !== unknown) throw new BoardError("unknown_count", unnamed.length);
  if (last === undefined || unnamed.some((card) => card !== last)) return board;
  // Only one card is unnamed, so that is what every "??" must be.
  const fill = (slot: CardSlot) => ({ ...slot, card: slot.card ?? last });
  return { ...board, columns: columns.map((slots) => slots.map(fill)) };
}

function checkColumn(
  slots: readonly CardSlot[],
  location: ErrorLocation,
  isExtra: (card: Card) => boolean,
): void {
  const isOnTop = ({ isDown }: CardSlot, at: number) =>
    isDown && (at === slots.length - 1 || slots[at - 1]?.isDown === false);
  if (slots.some(isOnTop)) throw new BoardError("down_on_top", "", location);
  for (const { card, isDown } of slots) {
    if (card === null && !isDown) throw new BoardError("unknown_up", "", location);
    if (card !== null && isExtra(card))
      throw new BoardError("repeated", formatCard(card), location);
  }
}

/**
 * The foundations of a board that does not state them: they hold the cards of no column. With
 * unknown cards there may be several answers, and then the board is refused.
 */
function impliedFoundations(
  { decks }: Variant,
  copies: readonly number[],
  unknown: number,
): number[] {
  const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);
  const highest = Array.from({ length: 4 * decks }, (_, pile) => {
    const isHome = (rank: number) =>
      (copies[makeCard(rank, Math.floor(pile / decks))] ?? 0) < decks - (pile % decks);
    let height = 0;
    while (height < KING && isHome(height + 1)) height++;
    return height;
  });
  const home = FACES.length * decks - sum(copies) - unknown;
  if (home <= 0) return highest.map(() => 0);
  if (home < sum(highest)) throw new BoardError("foundations_needed");
  return highest;
}
