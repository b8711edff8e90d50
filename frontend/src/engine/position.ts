import { type Card, faceOf } from "./cards";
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

/** Where a card lies compared with its second copy. "upper" is nearer the start of their column. */
export type CopySide = "left" | "right" | "upper" | "lower";

/** The side of the card at `index` of `column`, or null if no column shows its second copy. */
export function copySide({ columns }: Position, column: number, index: number): CopySide | null {
  const face = faceOf(columns[column]?.cards[index] as Card);
  for (const [copyColumn, { cards, down }] of columns.entries()) {
    const copyIndex = cards.findIndex(
      (card, at) => at >= down && faceOf(card) === face && (copyColumn !== column || at !== index),
    );
    if (copyIndex < 0) continue;
    if (copyColumn === column) return index < copyIndex ? "upper" : "lower";
    return column < copyColumn ? "left" : "right";
  }
  return null;
}
