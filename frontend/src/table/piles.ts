/**
 * The table treats columns and foundations alike, as numbered piles. These helpers translate the
 * engine's positions and moves into those terms.
 */
import {
  type Card,
  type Column,
  faceUp,
  fits,
  foundationFor,
  legalMoves,
  type Move,
  movedCard,
  type Position,
} from "../engine";

/**
 * Where a card lies. Piles are numbered from 0, columns first and then foundations. `index` counts
 * from the pile's bottom card, and is -1 for the slot of an empty pile.
 */
export interface Spot {
  readonly pile: number;
  readonly index: number;
}

/** A legal move, with the spot of its first card and the pile that it goes to. */
export interface TableMove {
  readonly move: Move;
  readonly from: Spot;
  readonly to: number;
}

export const pilesOf = (position: Position): Column[] => [
  ...position.columns,
  ...position.foundations.map((cards) => ({ cards, down: 0 })),
];

export const isFoundation = (position: Position, pile: number): boolean =>
  pile >= position.columns.length;

export const foundationSuit = (position: Position, pile: number): number =>
  Math.floor((pile - position.columns.length) / position.variant.decks);

export const cardsIn = (position: Position, pile: number): readonly Card[] =>
  position.columns[pile]?.cards ?? position.foundations[pile - position.columns.length] ?? [];

export const cardAt = (position: Position, { pile, index }: Spot): Card | undefined =>
  cardsIn(position, pile)[index];

export const topOf = (position: Position, pile: number): Spot => ({
  pile,
  index: cardsIn(position, pile).length - 1,
});

export const sameSpot = (a: Spot, b: Spot): boolean => a.pile === b.pile && a.index === b.index;

/** The spots of a card and of all the cards on top of it. */
export const groupAt = (position: Position, { pile, index }: Spot): Spot[] =>
  cardsIn(position, pile).flatMap((_, at) => (at >= index ? [{ pile, index: at }] : []));

export function toTableMove(position: Position, move: Move): TableMove {
  const columns = position.columns.length;
  if (move.kind === "fromFoundation") {
    return { move, from: topOf(position, columns + move.suit), to: move.target };
  }
  const top = topOf(position, move.source);
  return move.kind === "shift"
    ? { move, from: { ...top, index: top.index + 1 - move.count }, to: move.target }
    : { move, from: top, to: columns + foundationFor(position, movedCard(position, move)) };
}

export const legalTableMoves = (position: Position): TableMove[] =>
  legalMoves(position).map((move) => toTableMove(position, move));

/**
 * The face-up cards that could be moved onto `spot`, if it is a column's top card or an empty
 * column.
 */
export function fittingSpots(position: Position, spot: Spot): Spot[] {
  if (isFoundation(position, spot.pile) || !sameSpot(spot, topOf(position, spot.pile))) return [];
  const top = cardAt(position, spot);
  return position.columns.flatMap((column, pile) =>
    faceUp(column).flatMap((card, at) =>
      fits(position.variant, card, top) ? [{ pile, index: column.down + at }] : [],
    ),
  );
}
