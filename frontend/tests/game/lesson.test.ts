import { expect, test } from "vitest";
import { formatCard, movedCard, play } from "../../src/engine";
import { START, STEPS } from "../../src/features/lesson/lesson";
import { cardName } from "../../src/language/cards";

test("each step of the lesson is legal, and names the card that it moves", () => {
  const cards = START.columns.flatMap((column) => column.cards.map(formatCard));
  expect(new Set(cards).size).toBe(cards.length);
  let position = START;
  for (const { move, text } of STEPS) {
    expect(text).toContain(cardName(movedCard(position, move)));
    position = play(position, move);
  }
});
