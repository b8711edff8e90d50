import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { readInput } from "../../scripts/input";
import {
  dealPosition,
  formatCard,
  formatEntry,
  type Position,
  replay,
  statusOf,
  VARIANTS,
} from "../../src/engine";
import { loadAutoPlayer } from "../../src/search/hints/auto-player";
import { randomLatePosition } from "./positions";

const run = (script: string, words: string[], input: string) =>
  spawnSync("npm", ["run", "-s", script, "--", ...words], { input, encoding: "utf8" });
const autoplay = (variant: string, input: string) => run("autoplay", [variant], input);
const answers = (stdout: string) =>
  stdout
    .trim()
    .split("\n")
    .map((text) => JSON.parse(text));

const layoutOf = ({ columns }: Position) => ({
  columns: columns.map(({ cards, down }) => ({
    down: cards.slice(0, down).map(formatCard),
    up: cards.slice(down).map(formatCard),
  })),
});

test("autoplay prints a line for each deal, and names a bad one without stopping", async () => {
  const { stdout, stderr, status } = autoplay("russian", "2\r\n\nseven\n0\n 265");
  const line = (await loadAutoPlayer("russian")).lineFrom(dealPosition(VARIANTS.russian, 2));
  expect(answers(stdout)).toEqual([
    { deal: 2, line: line.map(formatEntry) },
    { deal: 265, line: [] },
  ]);
  expect(stderr).toMatch(/^"seven" is not a deal number.*\n"0" is not a deal number/);
  expect(status).toBe(2);
});

test("autoplay lists the variants when given another", () => {
  const { stderr, status } = autoplay("klondike", "");
  expect(stderr).toContain("yukon, russian, double");
  expect(status).toBe(2);
});

test("autoplay --undo and solve win a layout that hints alone lose", () => {
  const input = JSON.stringify(layoutOf(dealPosition(VARIANTS.yukon, 101654)));
  const [played] = answers(run("autoplay", ["yukon", "--undo"], input).stdout);
  const [solved] = answers(run("solve", ["yukon"], input).stdout);
  expect(played).toEqual({ deal: null, line: expect.arrayContaining(["undo"]) });
  expect(solved).toMatchObject({ verdict: "winnable", ms: expect.any(Number) });
  for (const { line } of [played, solved]) {
    expect(statusOf(replay(VARIANTS.yukon, 101654, line))).toBe("won");
  }
});

test("review answers every line, a bad one with its fault", () => {
  const games = [
    { deal: 2, line: ["hint", "t4-f", "peek", "undo", "t4-f"] },
    { deal: 2, line: ["undo"] },
    { deal: 2, line: ["t1-f"] },
    { deal: 2 },
  ];
  const { stdout, status } = run(
    "review",
    ["russian"],
    games.map((game) => JSON.stringify(game)).join("\n"),
  );
  const [chance, luck] = [expect.any(Number), expect.any(Number)];
  const moves = [{ chance, after: chance, loss: 0, luck, mark: null, better: [] }];
  expect(answers(stdout)).toEqual([
    { moves, end: chance, accuracy: null },
    { error: expect.stringContaining("no move to undo") },
    { error: expect.stringContaining("not next on its foundation") },
    { error: expect.stringContaining('needs its "line"') },
  ]);
  expect(status).toBe(2);
});

test("a layout's missing cards are home, and an impossible layout is refused", () => {
  const late = randomLatePosition("double", 5, 2);
  const empties = Array.from({ length: 10 - late.columns.length }, () => ({ down: [], up: [] }));
  const columns = [...layoutOf(late).columns, ...empties];
  const read = (given: unknown) =>
    readInput(VARIANTS.double, JSON.stringify({ columns: given })).position;
  const heights = ({ foundations }: Position) => foundations.map((pile) => pile.length);
  expect(heights(read(columns))).toEqual(heights(late));
  const withFirst = (down: string[], up: string[]) => [
    { down, up },
    ...Array(9).fill({ down: [], up: [] }),
  ];
  expect(() => read(columns.slice(1))).toThrow("10 columns");
  expect(() => read(withFirst([], ["QS"]))).toThrow("KS is missing");
  expect(() => read(withFirst([], ["KS", "KS", "KS"]))).toThrow("KS appears too often");
  expect(() => read(withFirst(["KS"], []))).toThrow("face-down card on top");
  expect(() => read(withFirst([], ["11S"]))).toThrow("not a card");
});
