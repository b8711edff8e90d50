import type { Card } from "./cards";
import { legalMoves } from "./moves";
import type { Position } from "./position";
import type { Variant } from "./variants";

export const MAX_DEAL = 2 ** 31 - 1;

export const isDealNumber = (value: unknown): value is number =>
  Number.isInteger(value) && (value as number) >= 1 && (value as number) <= MAX_DEAL;

/** The opening position, blocked or not; `newGame` is the one that refuses blocked deals. */
export function dealPosition(variant: Variant, deal: number): Position {
  if (!isDealNumber(deal)) {
    throw new RangeError(`A deal number runs from 1 to ${MAX_DEAL}, so ${deal} is not one.`);
  }
  const deck = shuffled(variant.decks, deal);
  const columns = variant.faceDown.map((down) => ({ cards: [] as Card[], down }));
  const dealTo = (chosen: typeof columns) => {
    for (const column of chosen) column.cards.push(deck.pop() as Card);
  };
  for (let row = 0; row < Math.max(...variant.faceDown); row++) {
    dealTo(columns.filter((column) => row < column.down));
  }
  for (const first of variant.faceUpPasses) dealTo(columns.slice(first));
  const foundations = Array.from({ length: 4 * variant.decks }, () => []);
  return { variant, columns, foundations, score: 0 };
}

export const isBlocked = (variant: Variant, deal: number): boolean =>
  legalMoves(dealPosition(variant, deal)).length === 0;

export function randomDeal(variant: Variant): number {
  for (;;) {
    const deal = 1 + Math.floor(Math.random() * MAX_DEAL);
    if (!isBlocked(variant, deal)) return deal;
  }
}

function shuffled(decks: number, deal: number): Card[] {
  const deck = Array.from({ length: 52 * decks }, (_, card) => card);
  let seed = deal;
  for (let i = deck.length - 1; i > 0; i--) {
    seed = (Math.imul(seed, 214013) + 2531011) & MAX_DEAL;
    const j = (seed >> 16) % (i + 1);
    [deck[i], deck[j]] = [deck[j] as Card, deck[i] as Card];
  }
  return deck;
}
