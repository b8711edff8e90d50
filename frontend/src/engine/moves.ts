/** Which moves are legal, and what they do. */
import { type Card, faceOf, formatCard, rankOf, suitOf } from "./cards";
import { RuleError } from "./errors";
import { type Column, faceUp, type Position } from "./position";
import { fits } from "./variants";

const FOUNDATION_POINTS = 10;
const TURN_POINTS = 5;
const TAKE_BACK_POINTS = -15;

/** A "shift" moves the top `count` cards of a column. Columns count from 0, unlike in notation. */
export type Move =
  | {
      readonly kind: "shift";
      readonly source: number;
      readonly target: number;
      readonly count: number;
    }
  | { readonly kind: "toFoundation"; readonly source: number }
  | { readonly kind: "fromFoundation"; readonly suit: number; readonly target: number };

/** Every legal move, in the same order as the server's engine. */
export function legalMoves(position: Position): Move[] {
  const moves: Move[] = [];
  position.columns.forEach((column, source) => {
    [...faceUp(column)].reverse().forEach((card, above) => {
      if (above === 0 && foundationFor(position, card) >= 0)
        moves.push({ kind: "toFoundation", source });
      for (const target of targetColumns(position, card)) {
        if (target !== source) moves.push({ kind: "shift", source, target, count: above + 1 });
      }
    });
  });
  if (position.variant.allowsTakeBack) {
    // Only one-deck games allow take-backs, so a foundation's index is its suit.
    position.foundations.forEach((pile, suit) => {
      const card = pile.at(-1);
      if (card === undefined) return;
      for (const target of targetColumns(position, card)) {
        moves.push({ kind: "fromFoundation", suit, target });
      }
    });
  }
  return moves;
}

/** The position after `move`. Throws a `RuleError`, saying why, if the rules forbid it. */
export function play(position: Position, move: Move): Position {
  const columns = [...position.columns];
  const foundations = [...position.foundations];
  let points = 0;

  const lift = (source: number, count: number): readonly Card[] => {
    const { cards, down } = columnAt(position, source);
    const left = cards.length - count;
    if (count < 1 || left < down) {
      refuse(`Column ${source + 1} has ${cards.length - down} face up, not ${count}.`);
    }
    const turns = left === down && down > 0;
    if (turns) points += TURN_POINTS;
    columns[source] = { cards: cards.slice(0, left), down: turns ? down - 1 : down };
    return cards.slice(left);
  };
  const land = (target: number, group: readonly Card[]): void => {
    const column = columnAt(position, target);
    const card = group[0] as Card;
    if (!accepts(position, column, card)) {
      const top = column.cards.at(-1);
      const place = top === undefined ? "an empty column" : formatCard(top);
      refuse(`${formatCard(card)} does not fit on ${place}.`);
    }
    columns[target] = { cards: [...column.cards, ...group], down: column.down };
  };

  if (move.kind === "shift") {
    if (move.source === move.target) refuse("Cards cannot move to the column that they are in.");
    land(move.target, lift(move.source, move.count));
  } else if (move.kind === "toFoundation") {
    const card = lift(move.source, 1)[0] as Card;
    const index = foundationFor(position, card);
    const pile = foundations[index] ?? refuse(`${formatCard(card)} is not next on its foundation.`);
    foundations[index] = [...pile, card];
    points += FOUNDATION_POINTS;
  } else {
    const { title, allowsTakeBack } = position.variant;
    if (!allowsTakeBack) refuse(`In ${title} cards stay on the foundations.`);
    const pile = foundations[move.suit];
    if (!pile?.length) refuse("That foundation is empty.");
    land(move.target, pile.slice(-1));
    foundations[move.suit] = pile.slice(0, -1);
    points += TAKE_BACK_POINTS;
  }
  const score = Math.max(0, position.score + points);
  return { variant: position.variant, columns, foundations, score };
}

/** The card that a legal move picks up; others may lie on it. */
export function movedCard(position: Position, move: Move): Card {
  if (move.kind === "fromFoundation") return position.foundations[move.suit]?.at(-1) as Card;
  return columnAt(position, move.source).cards.at(move.kind === "shift" ? -move.count : -1) as Card;
}

/** The index of the foundation that would take `card` now, or -1. */
export function foundationFor(position: Position, card: Card): number {
  return position.foundations.findIndex(
    (pile, index) =>
      Math.floor(index / position.variant.decks) === suitOf(card) &&
      pile.length === rankOf(card) - 1,
  );
}

/** Whether a card that is next on its foundation can be of no more use in the columns. */
export function isSafe({ variant, foundations }: Position, card: Card): boolean {
  const heights = variant.safeHeights[faceOf(card)] ?? [];
  return foundations.every(
    (pile, index) => pile.length >= (heights[Math.floor(index / variant.decks)] ?? 0),
  );
}

const accepts = (position: Position, column: Column, card: Card): boolean =>
  fits(position.variant, card, column.cards.at(-1));

const targetColumns = (position: Position, card: Card): number[] =>
  position.columns.flatMap((column, index) => (accepts(position, column, card) ? [index] : []));

const columnAt = (position: Position, index: number): Column =>
  position.columns[index] ?? refuse(`This game has no column ${index + 1}.`);

function refuse(reason: string): never {
  throw new RuleError("illegal_move", reason);
}
