/** From a deal number to its opening position. Single-deck deal N is PySolFC's game "msN". */
import type { Card } from "./cards";
import { legalMoves, play } from "./moves";
import { hiddenCount, type Position } from "./position";
import type { Variant } from "./variants";

export const MAX_DEAL = 2 ** 31 - 1;
const MAX_OPENING_POSITIONS = 500;

export const isDealNumber = (value: unknown): value is number =>
  Number.isInteger(value) && (value as number) >= 1 && (value as number) <= MAX_DEAL;

/** The opening position, even if it has no legal move. `newGame` refuses such a deal. */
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

/** Whether the deal has no legal first move. */
export const isBlocked = (variant: Variant, deal: number): boolean =>
  legalMoves(dealPosition(variant, deal)).length === 0;

/**
 * Whether some sequence of moves turns a first card over. A deal where none does is `dead`. The
 * answer is `unknown` if a short breadth-first search does not settle it.
 */
export function openingOf(variant: Variant, deal: number): "open" | "dead" | "unknown" {
  const start = dealPosition(variant, deal);
  const reached = new Map([[layoutOf(start), start]]);
  // The map is also the queue: its iterator visits the positions that are added on the way.
  for (const position of reached.values()) {
    if (reached.size > MAX_OPENING_POSITIONS) return "unknown";
    for (const move of legalMoves(position)) {
      const next = play(position, move);
      if (hiddenCount(next) < hiddenCount(start)) return "open";
      reached.set(layoutOf(next), next);
    }
  }
  return "dead";
}

/** A random deal in which a card can be turned over. */
export function randomDeal(variant: Variant): number {
  for (;;) {
    const deal = 1 + Math.floor(Math.random() * MAX_DEAL);
    if (openingOf(variant, deal) === "open") return deal;
  }
}

const layoutOf = ({ columns }: Position): string => columns.map(({ cards }) => cards).join(" ");

/** The shuffle of Microsoft FreeCell, with its linear congruential generator. */
function shuffled(decks: number, deal: number): Card[] {
  const deck = Array.from({ length: 52 * decks }, (_, card) => card);
  let seed = deal;
  for (let i = deck.length - 1; i > 0; i--) {
    seed = (Math.imul(seed, 214013) + 2531011) & 0x7fffffff; // modulo 2 ** 31
    const j = (seed >> 16) % (i + 1);
    [deck[i], deck[j]] = [deck[j] as Card, deck[i] as Card];
  }
  return deck;
}
