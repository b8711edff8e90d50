import fc from "fast-check";
import { expect, test } from "vitest";
import {
  boardOf,
  formatPosition,
  type InputBoard,
  parsePosition,
  positionOf,
} from "../../src/boards";
import { dealPosition, VARIANT_KEYS, VARIANTS } from "../../src/engine";
import {
  blankBoard,
  cursorAtTop,
  withCard,
  withFaceDown,
  withFoundationHeight,
  withoutCard,
} from "../../src/features/solver-page/editing";
import { readOneBoard } from "../../src/features/solver-page/loading";
import { viewOf } from "../../src/search/view";

const variants = fc.constantFrom(...VARIANT_KEYS.map((key) => VARIANTS[key]));
const SEEDED = { seed: 1896, numRuns: 50 };

function edited(board: InputBoard, [kind, a, b]: readonly [number, number, number]): InputBoard {
  const end = cursorAtTop(board, a % board.columns.length);
  const at = { pile: end.pile, index: b % Math.max(1, end.index) };
  if (kind === 0) return withCard(board, end, b % 52);
  if (kind === 1) return withCard(board, at, a % 52);
  if (kind === 2) return withoutCard(board, at);
  if (kind === 3) return withFaceDown(board, end.pile, b % 2 ? 1 : -1);
  return withFoundationHeight(board, a % board.foundations.length, b % 14);
}

test("a half-entered position comes back whole from its link", () => {
  const edits = fc.array(fc.tuple(fc.nat(4), fc.nat(999), fc.nat(999)), { minLength: 40 });
  const comesBack = fc.property(variants, edits, (variant, steps) => {
    const board = steps.reduce(edited, blankBoard(variant));
    expect(parsePosition(formatPosition(board))).toEqual(board);
  });
  fc.assert(comesBack, SEEDED);
});

test("a board with unknown cards shows a search what the real deal would, and has each card once", () => {
  const isFair = fc.property(variants, fc.integer({ min: 1 }), (variant, deal) => {
    const real = dealPosition(variant, deal);
    const board = boardOf(real);
    const columns = board.columns.map((slots) =>
      slots.map((slot) => (slot.isDown ? { ...slot, card: null } : slot)),
    );
    const position = positionOf({ ...board, columns });
    expect(viewOf(position)).toEqual(viewOf(real));
    expect(new Set(position.columns.flatMap(({ cards }) => cards)).size).toBe(52 * variant.decks);
  });
  fc.assert(isFair, SEEDED);
});

test.each([
  ["", "This is not a deal number, a link or a position."],
  ["2\n3", "This holds more than one position. Keep only one."],
  ["# mine\nKC\nKC\n:\n:\n:\n:\n:", "Line 3: The King of clubs in column 2 appears too often."],
  [
    "KC\nKD",
    "Line 1: Yukon has 7 columns, not 2. Write an empty one as a colon, or number the columns in a line above them if they run downwards.",
  ],
  ["0", "Deal numbers run from 1 to 2,147,483,647."],
])("loading %j is refused with its cause", (text, message) => {
  expect(readOneBoard(VARIANTS.yukon, text)).toBe(message);
});

test("a message around a link is skipped, up to a thousand lines of it", () => {
  const before = (lines: number) =>
    readOneBoard(VARIANTS.yukon, `/play/yukon/2${"\nHello".repeat(lines)}`);
  expect(before(1000)).toEqual(boardOf(dealPosition(VARIANTS.yukon, 2)));
  expect(before(1001)).toBe("Line 1002: “Hello” is not a deal number, a link or a position.");
});
