import fc from "fast-check";
import { expect, test } from "vitest";
import { faceColours, TINTS } from "../../src/table/art/colours";
import { buildScene, changedPoses, mergeBoxes, overlap } from "../../src/table/paint/scene";
import { SEEDED } from "./positions";

const CARD = { width: 40, height: 60 };
const FLAT = { side: "face", highlights: [], indexHeight: 20, spin: 0, widthScale: 1 };
const column = (tops, x = 0) =>
  tops.map((y, at) => ({ ...FLAT, x, y, shownCard: at, level: x + at }));

function luminance(colour) {
  const [red, green, blue] = colour
    .match(/\w\w/g)
    .map((pair) => Number.parseInt(pair, 16) / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each([false, true])("every suit has 4.5:1 on every background (dark theme: %s)", (dark) => {
  const { background, suitColours } = faceColours(dark, true);
  for (const under of [background, ...Object.values(TINTS)]) {
    for (const defaultColour of suitColours) {
      const contrast = (luminance(under) + 0.05) / (luminance(defaultColour) + 0.05);
      expect(contrast, `${defaultColour} on ${under}`).toBeGreaterThanOrEqual(4.5);
    }
  }
});

test("a covered card shows a strip, and one that is hidden whole is not painted", () => {
  const items = buildScene(column([0, 0, 20, 200]), CARD);
  expect(items.map(({ pose, strip }) => [pose.shownCard, strip])).toEqual([
    [1, 20],
    [2, null],
    [3, null],
  ]);
});

test("taking a card away repaints it and the one that it uncovers, and nothing else", () => {
  const other = column([0, 20], 100);
  const before = buildScene([...column([0, 20, 40]), ...other], CARD);
  const after = buildScene([...column([0, 20]), ...other], CARD);
  expect(new Set(changedPoses(before, after).map(({ level }) => level))).toEqual(new Set([1, 2]));
  expect(changedPoses(after, after)).toEqual([]);
});

test("merged boxes cover all the original boxes, and do not overlap", () => {
  const side = fc.integer({ min: 1, max: 80 });
  const anyBox = fc.record({ x: fc.nat(400), y: fc.nat(800), width: side, height: side });
  const holds = (a, b) =>
    a.x <= b.x && a.y <= b.y && a.x + a.width >= b.x + b.width && a.y + a.height >= b.y + b.height;
  fc.assert(
    fc.property(fc.array(anyBox), (boxes) => {
      const merged = mergeBoxes(boxes);
      for (const box of boxes) expect(merged.some((each) => holds(each, box))).toBe(true);
      for (const box of merged) expect(merged.filter((e) => overlap(e, box))).toEqual([box]);
    }),
    SEEDED,
  );
});
