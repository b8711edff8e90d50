import fc from "fast-check";
import { expect, test } from "vitest";
import { formatEntry } from "../../src/engine";
import { formatPuzzleLink, parsePuzzleLink } from "../../src/features/puzzles/link";
import type { PuzzleTask } from "../../src/search";
import { solvePuzzle } from "../../src/search/puzzles/judge";

/** Links that release 1.2 made. They must open these puzzles for ever, so never change them. */
const YUKON =
  "1/3/1/yukon/7C/2C/JD8H-QCTD9S5S4D3CAS/JHTH9D-9H8C2HQS3SJC/QHKD2S6H-4C8D3H3D2DAC5C4H7S/7D6CTS-7H6S5HKHTCKCQDJS/8S5D4S9C6D-KS/0AA0";
const DOUBLE =
  "1/5/1/double/KS-9CTH3C8H7S/8C2S-2C7C2D9C9H/4D6D6H-8DQHKCTD4S/6SJSAHTS-KC4H7S5H9H8S6CTS7D/7HKD6S-QD/3S3H6H3D-7C/JH3D9D6D2D3H5C-2H2HACQDKD/8D6CQS7D3S-JDTC9D/5DQCJC4SAS8STH5STD-4CADTC2S9S8HKH5H9S4C/4HQSQHJSKSQC5DJCJH7H-3C5CKH2C5S4D8CJDAS/A0A0A000";

test.each([
  [YUKON, "t3-f t4-t3:4 t6-t4:8"],
  [DOUBLE, "t10-t2:3 t1-t10:3 t9-t1:2 t1-t9:1 t3-t1:5"],
])("a released link opens its puzzle (%#)", (link, answer) => {
  const task = parsePuzzleLink(link) as PuzzleTask;
  expect(solvePuzzle(task)?.line.map(formatEntry).join(" ")).toBe(answer);
  expect(formatPuzzleLink(task)).toBe(link);
});

test.each([
  ["a later version", YUKON.replace("1/3", "2/3")],
  ["no moves", YUKON.replace("1/3", "1/0")],
  ["too many moves", YUKON.replace("1/3", "1/13")],
  ["a card twice", YUKON.replace("7C", "2C")],
  ["unknown cards", YUKON.replace("JD8H", "xxxx")],
  ["another game's layout", YUKON.replace("yukon", "double")],
  ["too long", YUKON.replace("7C", "7C".repeat(100_000))],
])("a link is refused for %s", (_, link) => {
  expect(parsePuzzleLink(link)).toBeNull();
});

test("a link that is cut short, or has a card garbled, is refused", () => {
  const refuses = (at: number) =>
    parsePuzzleLink(DOUBLE.slice(0, at)) === null &&
    parsePuzzleLink(DOUBLE.slice(0, at).replace(/[CDHS](?=[^CDHS]*$)/, "?") + DOUBLE.slice(at)) ===
      null;
  fc.assert(fc.property(fc.integer({ min: 15, max: DOUBLE.length - 1 }), refuses), { seed: 1 });
});
