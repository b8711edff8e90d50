import type { Card } from "./cards";
import type { Variant } from "./variants";

/** Cards from the bottom of the pile to its top; the first `down` of them are face down. */
export interface Column {
  readonly cards: readonly Card[];
  readonly down: number;
}

export interface Position {
  readonly variant: Variant;
  readonly columns: readonly Column[];
  /** Piles of cards, suit by suit. With two decks a suit has two, and the first is never lower. */
  readonly foundations: readonly (readonly Card[])[];
  readonly score: number;
}

export const faceUp = (column: Column): readonly Card[] => column.cards.slice(column.down);

export const hiddenCount = (position: Position): number =>
  position.columns.reduce((sum, column) => sum + column.down, 0);

export const isWon = (position: Position): boolean =>
  position.columns.every((column) => column.cards.length === 0);
