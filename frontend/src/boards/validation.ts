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
import type { BoardDraft, CardSlot, WrittenCard } from "./draft";
import { BoardError } from "./errors";

const FACES = Array.from({ length: 52 }, (_, face) => face);
/** How many digits PySolFC's ordinary deals have. They are shuffled in another way than ours. */
const PYSOLFC_DEAL = /^\d{17,20}$/;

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

/**
 * Converts a board to a position. The unknown slots get the unnamed cards in the order of the pack,
 * as placeholders: that order says nothing about where the cards really lie.
 */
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
  if (PYSOLFC_DEAL.test(String(deal))) throw new BoardError("pysolfc_deal");
  if (!isDealNumber(Number(deal))) throw new BoardError("bad_deal", deal);
  return boardOf(dealPosition(variant, Number(deal)));
}

export function validateBoard(
  variant: Variant,
  { columns, foundations, written, isKPatienceSave, linkForbidsTakeBacks }: BoardDraft,
): InputBoard {
  if (columns.length !== variant.faceDown.length) {
    throw new BoardError("column_count", columns.length);
  }
  // How many copies of each card the board has named so far.
  const copies = FACES.map(() => 0);
  const statedHome = foundationCards({ variant, foundations: foundations ?? [] }).flat();
  for (const card of statedHome) copies[card] = (copies[card] ?? 0) + 1;
  for (const [at, slots] of columns.entries()) {
    checkColumn(variant, slots, written?.[at] ?? [], at + 1, copies);
  }

  const unknown = columns.flat().filter(({ card }) => card === null).length;
  const board = {
    variant,
    columns,
    foundations: foundations ?? impliedFoundations(variant, copies, unknown),
    isKPatienceSave,
    linkForbidsTakeBacks,
  };
  const unnamed = unnamedCards(board);
  const [first] = unnamed;
  if (first !== undefined && unknown === 0) throw new BoardError("missing", formatCard(first));
  if (unnamed.length > unknown) throw new BoardError("missing_unnamed");
  if (unnamed.length < unknown) throw new BoardError("unknown_count");
  if (first === undefined || unnamed.some((card) => card !== first)) return board;
  // All the unnamed cards are copies of one card, so that is what every "??" must be.
  const fill = (slot: CardSlot) => ({ ...slot, card: slot.card ?? first });
  return { ...board, columns: columns.map((slots) => slots.map(fill)) };
}

/** Checks one column, and adds its cards to the counts in `copies`. */
function checkColumn(
  { decks }: Variant,
  slots: readonly CardSlot[],
  written: readonly WrittenCard[],
  column: number,
  copies: number[],
): void {
  const locationOf = (at: number) => ({ line: written[at]?.line, column });
  // A face-down card may neither end the column nor lie on a face-up card.
  const isDownOnTop = ({ isDown }: CardSlot, at: number) =>
    isDown && (at === slots.length - 1 || slots[at - 1]?.isDown === false);
  const misplaced = slots.findIndex(isDownOnTop);
  if (misplaced >= 0) throw new BoardError("down_on_top", "", locationOf(misplaced));
  for (const [at, { card, isDown }] of slots.entries()) {
    if (card === null && !isDown) throw new BoardError("unknown_up", "", locationOf(at));
    if (card === null) continue;
    const count = (copies[card] ?? 0) + 1;
    copies[card] = count;
    if (count > decks) throw new BoardError("repeated", formatCard(card), locationOf(at));
  }
}

/**
 * The foundations of a board that does not state them: every card that is in no column. With
 * unknown cards there may be several answers, and then the board is refused.
 */
function impliedFoundations(
  { decks }: Variant,
  copies: readonly number[],
  unknown: number,
): number[] {
  const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);
  // A foundation can rise until it meets a rank of which no copy is left for it.
  const highest = Array.from({ length: 4 * decks }, (_, pile) => {
    const suit = Math.floor(pile / decks);
    const copiesLeft = decks - (pile % decks); // The suit's earlier foundation takes one copy.
    const canBeHome = (rank: number) => (copies[makeCard(rank, suit)] ?? 0) < copiesLeft;
    let height = 0;
    while (height < KING && canBeHome(height + 1)) height++;
    return height;
  });
  const cardsHome = FACES.length * decks - sum(copies) - unknown;
  if (cardsHome <= 0) return highest.map(() => 0);
  if (cardsHome < sum(highest)) throw new BoardError("foundations_needed");
  return highest;
}
