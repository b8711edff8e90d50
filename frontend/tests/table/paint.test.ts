import fc from "fast-check";
import { expect, test } from "vitest";
import { coloursOf, TINTS } from "../../src/table/art/colours";
import { arrange, changes, gather, overlap } from "../../src/table/paint/scene";
import { SEEDED } from "./positions";

const CARD = { width: 40, height: 60 };
const FLAT = { side: "face", marks: [], index: 20, spin: 0, breadth: 1 };
const column = (tops, x = 0) =>
  tops.map((y, at) => ({ ...FLAT, x, y, subject: at, level: x + at }));

function luminance(colour) {
  const [red, green, blue] = colour
    .match(/\w\w/g)
    .map((pair) => Number.parseInt(pair, 16) / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each([false, true])("every ink has 4.5:1 on every paper (dark theme: %s)", (dark) => {
  const { paper, inks } = coloursOf(dark, true);
  for (const under of [paper, ...Object.values(TINTS)]) {
    for (const ink of inks) {
      const contrast = (luminance(under) + 0.05) / (luminance(ink) + 0.05);
      expect(contrast, `${ink} on ${under}`).toBeGreaterThanOrEqual(4.5);
    }
  }
});

test("a covered card shows a strip, and one that is hidden whole is not painted", () => {
  const figures = arrange(column([0, 0, 20, 200]), CARD);
  expect(figures.map(({ pose, strip }) => [pose.subject, strip])).toEqual([
    [1, 20],
    [2, null],
    [3, null],
  ]);
});

test("taking a card away repaints it and the one that it bares, and nothing else", () => {
  const other = column([0, 20], 100);
  const before = arrange([...column([0, 20, 40]), ...other], CARD);
  const after = arrange([...column([0, 20]), ...other], CARD);
  expect(new Set(changes(before, after).map(({ level }) => level))).toEqual(new Set([1, 2]));
  expect(changes(after, after)).toEqual([]);
});

test("gathered boxes cover all that they were made of, and not each other", () => {
  const side = fc.integer({ min: 1, max: 80 });
  const anyBox = fc.record({ x: fc.nat(400), y: fc.nat(800), width: side, height: side });
  const holds = (a, b) =>
    a.x <= b.x && a.y <= b.y && a.x + a.width >= b.x + b.width && a.y + a.height >= b.y + b.height;
  fc.assert(
    fc.property(fc.array(anyBox), (boxes) => {
      const gathered = gather(boxes);
      for (const box of boxes) expect(gathered.some((each) => holds(each, box))).toBe(true);
      for (const box of gathered) expect(gathered.filter((e) => overlap(e, box))).toEqual([box]);
    }),
    SEEDED,
  );
});
