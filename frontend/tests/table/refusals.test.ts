import fc from "fast-check";
import { expect, test } from "vitest";
import { VARIANT_KEYS, VARIANTS } from "../../src/engine";
import { groupAt } from "../../src/table/piles";
import { explainRefusal } from "../../src/table/refusals";
import { anyPosition, card, positionOf, SEEDED } from "./positions";

const FOUNDATIONS = 7;
const FIRST_CARD = { pile: 0, index: 0 };

/** What is said when the first card of the first column is tapped, or dropped on the pile `to`. */
function said(key, columns, to?) {
  const position = { ...positionOf(...columns), variant: VARIANTS[key] };
  return Object.values(explainRefusal(position, FIRST_CARD, to)).join(" ");
}

const BUILDING_RULES = {
  yukon: "In Yukon, a card goes on the next higher card of the other colour.",
  russian: "In Russian, a card goes on the next higher card of its own suit.",
  double: "In Double Yukon, a card goes on the next higher card of the other colour.",
  alaska: "In Alaska, a card goes on the next higher or the next lower card of its own suit.",
  moosehide: "In Moosehide, a card goes on the next higher card of any suit but its own.",
  relaxed: "In Relaxed Yukon, a card goes on the next higher card of the other colour.",
  "double-russian": "In Double Russian, a card goes on the next higher card of its own suit.",
};

test.each(VARIANT_KEYS)("a refused tap or drop in %s states that game's own rule", (key) => {
  const [columns, rule] = [["7H", "4C"], BUILDING_RULES[key]];
  expect(said(key, columns)).toBe(`The 7 of hearts has nowhere to go. ${rule}`);
  expect(said(key, columns, 1)).toBe(`The 7 of hearts cannot go on the 4 of clubs. ${rule}`);
});

test.each([
  ["yukon", ["7H", ""], 1, "Only a King can go to an empty column."],
  ["yukon", ["KH", "4C"], undefined, "A King needs an empty column"],
  ["alaska", ["KH", "4C"], undefined, "or the next lower card"],
  ["alaska", ["KH", "AH"], 1, "The Ace is the lowest card"],
  ["yukon", ["7H", "8C 2D"], undefined, "That card must be the last one of another column."],
  ["yukon", ["7H 8C"], undefined, "That card must be the last one of another column."],
  ["yukon", ["AH 9C"], undefined, "Only the last card of a column"],
  ["yukon", ["AH 9C"], FOUNDATIONS, "Only the last card of a column"],
  ["yukon", ["2H"], FOUNDATIONS, "A foundation starts with an Ace"],
  ["yukon", ["AH | 9C"], undefined, "A face-down card cannot move."],
])("%s with %j, to pile %s: %s", (key, columns, to, reason) => {
  expect(said(key, columns, to)).toContain(reason);
});

test.each([
  ["double", "In Double Yukon, a card cannot come back from a foundation."],
  ["double-russian", "In Double Russian, a card cannot come back from a foundation."],
  ["yukon", "The Ace of clubs cannot go on the 2 of spades."],
])("a card that is taken from a foundation in %s", (key, text) => {
  const foundations = [[card("AC")], [], [], []];
  const position = { ...positionOf("2S"), foundations, variant: VARIANTS[key] };
  expect(explainRefusal(position, { pile: FOUNDATIONS, index: 0 }, 0).text).toBe(text);
});

test("no reason depends on what the face-down cards are", () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const columns = position.columns.map(({ cards, down }) => ({
        cards: cards.map((each, at) => (at < down ? card("2C") : each)),
        down,
      }));
      const spots = columns.flatMap((_, pile) => groupAt(position, { pile, index: 0 }));
      const reasonsIn = (shown) => spots.map((spot) => explainRefusal(shown, spot));
      expect(reasonsIn({ ...position, columns })).toEqual(reasonsIn(position));
    }),
    { ...SEEDED, numRuns: 30 },
  );
});
