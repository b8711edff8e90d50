/** The positions of tests/vectors/positions.json, with the verdicts of an exhaustive search. */
import vectors from "../../../tests/vectors/positions.json";
import { type Position, VARIANTS, type Variant, withoutTakeBacks } from "../../src/engine";
import { cardOf, pile } from "./positions";

const cardsOf = (text: string) => (text.match(/\w\w/g) ?? []).map(cardOf);

/** `winnable` is the verdict by the variant's own rule on take-backs. */
export const latePositions = (variant: Variant) =>
  vectors.positions[variant.key].map((row) => {
    const position: Position = {
      variant,
      columns: row.columns.map((text) => ({
        cards: cardsOf(text),
        down: cardsOf(text.slice(0, text.indexOf("|"))).length,
      })),
      foundations: row.foundations.map((height, at) =>
        pile(Math.floor(at / variant.decks), height),
      ),
      score: 0,
    };
    return {
      position,
      name: row.columns.join(", "),
      winnable: variant.allowsTakeBack ? row.winnable : row.winnable_without_take_backs,
      needsTakeBack: row.winnable && !row.winnable_without_take_backs,
    };
  });

/** Positions of Yukon that can be won, but only by taking a card back. */
export const positionsThatNeedATakeBack = (): Position[] =>
  latePositions(VARIANTS.yukon).flatMap(({ position, needsTakeBack }) =>
    needsTakeBack ? [position] : [],
  );

export const forbiddingTakeBacks = (position: Position): Position => ({
  ...position,
  variant: withoutTakeBacks(position.variant),
});
