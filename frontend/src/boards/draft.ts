/** The draft that every format is parsed into. */
import type { Card } from "../engine";

export interface CardSlot {
  /** A number below 52, even with two decks, or null if the card is unknown. */
  readonly card: Card | null;
  readonly isDown: boolean;
}

/** A card as the input has it, for a message to quote. */
export interface WrittenCard {
  readonly text: string;
  readonly line?: number;
}

/** A board as it was written, not yet checked against a game. */
export interface BoardDraft {
  /** Each column lists its cards from the bottom of the pile to the top. */
  readonly columns: readonly (readonly CardSlot[])[];
  /** The height of each foundation, ordered as in `Position`, if the input stated them. */
  readonly foundations?: readonly number[];
  /** How each slot of `columns` was written, in the formats that people type. */
  readonly written?: readonly (readonly WrittenCard[])[];
  /** Whether the board was read from a save of KPatience, whose rules allow no take-back. */
  readonly isKPatienceSave?: boolean;
  /** Whether the board was read from a link that forbids take-backs. */
  readonly linkForbidsTakeBacks?: boolean;
}

/** Joins each suit's foundation heights into one list. Within a suit, the higher comes first. */
export const sortedHeights = (suits: readonly (readonly number[])[]): number[] =>
  suits.flatMap((piles) => [...piles].sort((a, b) => b - a));
