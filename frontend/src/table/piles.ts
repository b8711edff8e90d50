import {
  type Card,
  type Column,
  faceUp,
  fits,
  homePile,
  legalMoves,
  type Move,
  movedCard,
  type Position,
} from "../engine";

/** A card's place. Piles count the columns and then the foundations; an empty one has index -1. */
export interface Spot {
  readonly pile: number;
  readonly index: number;
}

/** A legal move, in the table's terms. */
export interface Play {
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

/** The spot and all that lie on it. */
export const groupAt = (position: Position, { pile, index }: Spot): Spot[] =>
  cardsIn(position, pile).flatMap((_, at) => (at >= index ? [{ pile, index: at }] : []));

export function playOf(position: Position, move: Move): Play {
  const columns = position.columns.length;
  if (move.kind === "fromFoundation") {
    return { move, from: topOf(position, columns + move.suit), to: move.target };
  }
  const top = topOf(position, move.source);
  return move.kind === "shift"
    ? { move, from: { ...top, index: top.index + 1 - move.count }, to: move.target }
    : { move, from: top, to: columns + homePile(position, movedCard(position, move)) };
}

export const playsOf = (position: Position): Play[] =>
  legalMoves(position).map((move) => playOf(position, move));

/** Where the face-up cards lie that would fit on `spot`, if it is a column's top card or a gap. */
export function fittingSpots(position: Position, spot: Spot): Spot[] {
  if (isFoundation(position, spot.pile) || !sameSpot(spot, topOf(position, spot.pile))) return [];
  const top = cardAt(position, spot);
  return position.columns.flatMap((column, pile) =>
    faceUp(column).flatMap((card, at) =>
      fits(position.variant, card, top) ? [{ pile, index: column.down + at }] : [],
    ),
  );
}
