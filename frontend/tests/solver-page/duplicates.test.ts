import { expect, test } from "vitest";
import { formatPosition, parseCardName, parsePosition, positionOf } from "../../src/boards";
import { parseMove } from "../../src/engine";
import { foundationOffers, swapOffers } from "../../src/features/solver-page/duplicates";
import { withTurningMove } from "../../src/features/solver-page/editing";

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

test("a foundation is offered its one card that is in a column, but not several", () => {
  const board = parsePosition("1/yukon/8D2S/4S/0000");
  const offered = (height) =>
    foundationOffers(board, 3, height).map(({ apply }) => formatPosition(apply(board)));
  expect(offered(3)).toEqual(["1/yukon/8Dxx/4S/0003"]);
  expect(offered(4)).toEqual([]);
});

test.each([
  ["another column", "t1-t3:1", "KS", "xx-KS/xxJD/KHQC////", "JTQQ"],
  ["the moved card", "t1-t3:1", "QC", "xx-QC/KSJD/KHxx////", "JTQQ"],
  ["another column, as a card goes home", "t1-f", "KS", "xx-KS/xxJD/KH////", "QTQQ"],
  ["the card that would go home", "t1-f", "QC", "xxQC-xx/KSJD/KH////", "JTQQ"],
])("a turned card is taken from %s", (_, move, name, columns, foundations) => {
  const board = parsePosition("1/yukon/xxxx-QC/KSJD/KH/////JTQQ");
  const position = positionOf(parsePosition("1/yukon/KCKD-QC/KSJD/KH/QD////JTQQ"));
  const [{ apply }] = swapOffers(board, { pile: 0, index: 1 }, parseCardName(name));
  const corrected = withTurningMove(apply(board), position, parseMove(move));
  expect(formatPosition(corrected)).toBe(`1/yukon/${columns}/${foundations}`);
});
