/** A scene is what a diagram shows: a few columns of a game, and perhaps one move. */
import {
  type Card,
  type Move,
  makeCard,
  type Position,
  parseMove,
  play,
  RANKS,
  RuleError,
  rankOf,
  SUITS,
  suitOf,
  VARIANTS,
  type VariantKey,
} from "../../engine";

export interface Scene {
  readonly position: Position;
  readonly move?: Move;
}

const cardsOf = (text = ""): Card[] =>
  (text.match(/\S\S/g) ?? []).map((card) =>
    makeCard(RANKS.indexOf(card.charAt(0)) + 1, SUITS.indexOf(card.charAt(1))),
  );

/**
 * Builds a position from columns such as "AH | 7S QH", in which the cards before a bar are face
 * down. `foundation` is the top card of the one foundation that has been started.
 */
export function positionOfColumns(
  key: VariantKey,
  columns: readonly string[],
  foundation?: string,
): Position {
  const variant = VARIANTS[key];
  const foundations: Card[][] = Array.from({ length: 4 * variant.decks }, () => []);
  for (const top of cardsOf(foundation)) {
    foundations[suitOf(top) * variant.decks] = Array.from({ length: rankOf(top) }, (_, index) =>
      makeCard(index + 1, suitOf(top)),
    );
  }
  return {
    variant,
    columns: columns.map((text) => {
      const [up = [], down = []] = text.split("|").reverse().map(cardsOf);
      return { cards: [...down, ...up], down: down.length };
    }),
    foundations,
    score: 0,
  };
}

export const sceneOf = (
  variant: VariantKey,
  columns: readonly string[],
  move: string,
  foundation?: string,
): Scene => ({ position: positionOfColumns(variant, columns, foundation), move: parseMove(move) });

/** The engine's verdict. Diagrams and captions ask for it, so they cannot disagree with the game. */
export function isAllowed(position: Position, move: Move): boolean {
  try {
    play(position, move);
    return true;
  } catch (error) {
    if (error instanceof RuleError) return false;
    throw error;
  }
}

/** The card that the move would cover in a column. Undefined for a gap or a foundation. */
export const targetCard = (position: Position, move: Move): Card | undefined =>
  move.kind === "toFoundation" ? undefined : position.columns[move.target]?.cards.at(-1);
