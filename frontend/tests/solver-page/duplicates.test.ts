import { expect, test } from "vitest";
import { formatPosition, parseCardName, parsePosition } from "../../src/boards";
import { swapOffers } from "../../src/features/solver-page/duplicates";

function swapped(link, to, name) {
  const board = parsePosition(link);
  return swapOffers(board, to, parseCardName(name)).map(({ apply }) =>
    formatPosition(apply(board)),
  );
}

test.each([
  ["two face-up cards change places", "8D/xx-4S", { pile: 1, index: 1 }, "4S/xx-8D"],
  ["each place stays face up or face down", "8D-2C/4S", { pile: 1, index: 0 }, "4S-2C/8D"],
  ["two cards of one column change places", "8D2C4S/", { pile: 0, index: 2 }, "4S2C8D/"],
  [
    "an added card leaves its old place open",
    "8D2C/4S",
    { pile: 1, index: 1, isGap: true },
    "xx2C/4S8D",
  ],
  [
    "a card can be added beneath its old place",
    "2C8D/",
    { pile: 0, index: 0, isGap: true },
    "8D2Cxx/",
  ],
  ["an unknown card takes the old place", "8D-2C/xx-4S", { pile: 1, index: 0 }, "xx-2C/8D-4S"],
])("in a swap, %s", (_, before, to, after) => {
  expect(swapped(`1/yukon/${before}/0000`, to, "8D")).toEqual([`1/yukon/${after}/0000`]);
});

test("with two decks either copy is offered, and a card on a foundation never is", () => {
  expect(swapped("1/double/8D/8D/4S/00000000", { pile: 2, index: 0 }, "8D")).toEqual([
    "1/double/4S/8D/8D/00000000",
    "1/double/8D/4S/8D/00000000",
  ]);
  expect(swapped("1/yukon/4S/0A00", { pile: 0, index: 0 }, "AD")).toEqual([]);
});
