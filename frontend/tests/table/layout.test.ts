import fc from "fast-check";
import { expect, test } from "vitest";
import { dealPosition, VARIANT_KEYS, VARIANTS } from "../../src/engine";
import { layOut, MIN_STRIP } from "../../src/table/layout";
import { anyOptions, anyPosition, anyView, PLAIN, SEEDED, withLongColumn } from "./positions";

const PHONE = { width: 390, height: 700 };

test("every pile lies on the table, clear of the others, and every strip can be read", () => {
  fc.assert(
    fc.property(anyPosition, anyView, anyOptions, (position, view, options) => {
      const { piles, card, size } = layOut(position, view, options);
      const boxes = piles.map(({ x, y, tops }) => ({
        x,
        y,
        end: (tops.at(-1) ?? y) + card.height,
      }));
      for (const box of boxes) {
        expect(Math.min(box.x, box.y)).toBeGreaterThanOrEqual(0);
        expect(box.x + card.width).toBeLessThanOrEqual(view.width);
        expect(box.end).toBeLessThanOrEqual(size.height);
        const touching = boxes.filter(
          (other) =>
            Math.abs(other.x - box.x) < card.width && other.y < box.end && box.y < other.end,
        );
        expect(touching).toEqual([box]);
      }
      position.columns.forEach(({ down }, at) => {
        const tops = piles[at].tops.slice(down);
        const strips = tops.slice(1).map((top, index) => top - tops[index]);
        expect(Math.min(...strips)).toBeGreaterThan(MIN_STRIP - 0.001);
      });
    }),
    SEEDED,
  );
});

test("with the large index no rank is under 14 px, nor smaller than without it", () => {
  const anyColumn = fc
    .tuple(fc.constantFrom(...VARIANT_KEYS), fc.integer({ min: 8, max: 60 }), fc.nat(6))
    .map(([key, length, down]) => withLongColumn(key, length, down));
  fc.assert(
    fc.property(anyColumn, anyView, anyOptions, (position, view, options) => {
      const [usual, large] = [false, true].map((largeIndex) =>
        layOut(position, view, { ...options, largeIndex }),
      );
      large.piles.forEach(({ indexHeight, strip }, at) => {
        expect((indexHeight * 2) / 3).toBeGreaterThanOrEqual(14);
        expect(indexHeight).toBeGreaterThanOrEqual(usual.piles[at].indexHeight);
        expect(indexHeight).toBeLessThanOrEqual(strip);
      });
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

test("the size of the cards depends on the screen alone, so it never changes in play", () => {
  fc.assert(
    fc.property(anyPosition, anyView, (position, view) => {
      const opening = layOut(dealPosition(position.variant, 1), view, PLAIN);
      expect(layOut(position, view, PLAIN).card).toEqual(opening.card);
      expect(opening.size).toEqual(view);
    }),
    SEEDED,
  );
});

test.each(VARIANT_KEYS)("thirty cards of %s fit an upright phone without scrolling", (key) => {
  for (const down of [0, 6]) {
    expect(layOut(withLongColumn(key, 30, down), PHONE, PLAIN).size).toEqual(PHONE);
  }
});

// These are the tables of phones held sideways, from 568x320 to 932x430, less the bars at the sides.
test.each([
  [456, 320],
  [528, 360],
  [555, 375],
  [624, 414],
  [732, 390],
  [820, 430],
])("a table of %i by %i keeps its whole height for the columns", (width, height) => {
  for (const key of VARIANT_KEYS) {
    const { piles, size } = layOut(withLongColumn(key, 18, 0), { width, height }, PLAIN);
    expect([key, piles[0].y < 10, size.height]).toEqual([key, true, height]);
  }
});

test("a column that no spacing can fit makes the table taller", () => {
  const view = { width: 780, height: 350 };
  expect(layOut(withLongColumn("double", 45, 0), view, PLAIN).size.height).toBeGreaterThan(600);
});

test("face-down cards are squeezed before an index shrinks", () => {
  const [short, long] = [11, 26].map((n) => layOut(withLongColumn("yukon", n, 6), PHONE, PLAIN));
  expect(long.piles[6].strip).toBeCloseTo(long.fullIndexHeight);
  expect(long.piles[6].tops[6]).toBeLessThan(short.piles[6].tops[6]);
});

test.each([PHONE, { width: 1280, height: 700 }])(
  "the foundations change sides for the left hand at $width px",
  (view) => {
    const position = dealPosition(VARIANTS.yukon, 1);
    const right = layOut(position, view, PLAIN).foundationArea;
    const left = layOut(position, view, { ...PLAIN, leftHanded: true }).foundationArea;
    expect(left.x).toBeLessThan(right.x);
    expect(left.x).toBeCloseTo(view.width - right.x - right.width);
  },
);

test("a covered area moves only the columns that reach it, and scrolling clears them of it", () => {
  fc.assert(
    fc.property(anyPosition, anyView, anyOptions, (position, view, options) => {
      const cover = { x: view.width / 3, y: view.height - 90, width: view.width / 3, height: 90 };
      const bare = layOut(position, view, options);
      const { piles, card, size } = layOut(position, view, options, [cover]);
      const endOf = ({ y, tops }) => (tops.at(-1) ?? y) + card.height;
      expect(card).toEqual(bare.card);
      piles.forEach((pile, at) => {
        const isUnder = pile.x < cover.x + cover.width && cover.x < pile.x + card.width;
        expect([pile.x, pile.y]).toEqual([bare.piles[at].x, bare.piles[at].y]);
        if (isUnder) expect(endOf(pile) - (size.height - view.height)).toBeLessThan(cover.y);
        if (!isUnder || endOf(bare.piles[at]) < cover.y - 40) expect(pile).toEqual(bare.piles[at]);
      });
    }),
    SEEDED,
  );
});
