import { expect, test } from "vitest";
import {
  formatCard,
  isSameMove,
  legalMoves,
  movedCard,
  play,
  VARIANT_KEYS,
  VARIANTS,
} from "../../src/engine";
import { lessonOf } from "../../src/features/lesson/lesson";
import { cardName } from "../../src/language/cards";

test.each(VARIANT_KEYS)("each step of the %s lesson is legal, and names its card", (variant) => {
  const { start, steps } = lessonOf(variant);
  const cards = start.columns.flatMap((column) => column.cards.map(formatCard));
  expect(new Set(cards).size).toBe(cards.length);
  let position = start;
  for (const { move, text } of steps) {
    const card = movedCard(position, move);
    expect(text).toContain(cardName(card));
    // A tap must make this very move, so no other card may take the one that is moved.
    const rivals = legalMoves(position).filter(
      (other) =>
        move.kind === "shift" &&
        other.kind === "shift" &&
        movedCard(position, other) === card &&
        position.columns[other.target].cards.length > 0 &&
        !isSameMove(other, move),
    );
    expect(rivals).toEqual([]);
    position = play(position, move);
  }
});

test.each(VARIANT_KEYS)("the %s lesson says so if a card cannot leave a foundation", (variant) => {
  const warns = lessonOf(variant).steps.some(({ text }) => text.includes("stays there"));
  expect(warns).toBe(!VARIANTS[variant].allowsTakeBack);
});
