import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { readInput } from "../../scripts/input";
import { parsePosition, positionOf } from "../../src/boards";
import {
  digest,
  formatCard,
  formatEntry,
  hiddenCount,
  legalMoves,
  type Move,
  type Position,
  parseMove,
  play,
  VARIANT_KEYS,
  VARIANTS,
  type VariantKey,
} from "../../src/engine";
import { SearchBoard } from "../../src/search/core/board";
import { toMove } from "../../src/search/core/steps";
import { findPuzzleFault } from "../../src/search/puzzles/fault";
import { makePuzzle, playToPuzzle } from "../../src/search/puzzles/generator";
import { findWrongMove, solvePuzzle } from "../../src/search/puzzles/judge";
import { legalSteps } from "../../src/search/puzzles/legal-steps";
import { neverYield } from "../../src/search/time-slicing";
import { fullViewOf, positionsAlong } from "../../src/search/view";

const make = (variant: VariantKey, seed: number, moves: number) =>
  makePuzzle({ variant, seed, moves }, neverYield);

/** A plain search with the engine alone. Null if no card turns over within `limit` moves. */
function fewestMoves(start: Position, limit: number): number | null {
  const seen = new Set<string>();
  let layer = [start];
  for (let length = 1; length <= limit; length++) {
    const reached = layer.flatMap((from) => legalMoves(from).map((move) => play(from, move)));
    if (reached.some((position) => hiddenCount(position) < hiddenCount(start))) return length;
    layer = reached.filter(({ columns }) => {
      const key = JSON.stringify(columns);
      return !seen.has(key) && seen.add(key);
    });
  }
  return null;
}

describe.each(VARIANT_KEYS)("%s", (variant) => {
  test.each([1, 2, 4, 6, 8])("a puzzle of %i moves is exact, and not dull", async (moves) => {
    const { position, line } = await make(variant, moves, moves);
    expect(line).toHaveLength(moves);
    expect(hiddenCount(line.reduce(play, position))).toBe(hiddenCount(position) - 1);
    expect(fewestMoves(position, moves)).toBe(moves);
    const movesHome = line.filter(({ kind }) => kind === "toFoundation");
    expect(movesHome.length).toBeLessThanOrEqual(moves / 2);
    const firstMoves = legalMoves(position);
    const wrong = firstMoves.filter((move) => findWrongMove({ position, moves, tried: [move] }));
    expect(wrong.length).toBeGreaterThanOrEqual(firstMoves.length / 2);
  });

  test("a puzzle is reached by legal play, and the search lists the engine's moves", async () => {
    const { start, moves } = await playToPuzzle({ variant, seed: 3, moves: 7 }, neverYield);
    expect(start.columns.map(({ down }) => down)).toEqual(VARIANTS[variant].faceDown);
    for (const position of positionsAlong(start, moves)) {
      const listed = legalSteps(new SearchBoard().load(fullViewOf(position))).map(toMove);
      expect(listed.map(formatEntry).sort()).toEqual(legalMoves(position).map(formatEntry).sort());
    }
  });

  test("a move is called wrong exactly when too few moves are left after it", async () => {
    const { position, line } = await make(variant, 9, 4);
    for (const [made, before] of positionsAlong(position, line).slice(0, -1).entries()) {
      for (const move of legalMoves(before)) {
        const after = play(before, move);
        const isRight =
          hiddenCount(after) < hiddenCount(before) || fewestMoves(after, 3 - made) !== null;
        const wrong = findWrongMove({ position, moves: 4, tried: [...line.slice(0, made), move] });
        expect(wrong?.moveIndex).toBe(isRight ? undefined : made);
      }
    }
  });

  test("the answer does not depend on the face-down cards", async () => {
    const { position, line } = await make(variant, 5, 5);
    const hidden = position.columns.flatMap(({ cards, down }) => cards.slice(0, down));
    const columns = position.columns.map(({ cards, down }) => ({
      cards: cards.map((card, index) => (index < down ? (hidden.pop() as number) : card)),
      down,
    }));
    expect(solvePuzzle({ position: { ...position, columns }, moves: 5 })?.line).toEqual(line);
  });
});

test("a seed gives the puzzle that it gave in release 1.2", async () => {
  const digests: Record<string, string> = {};
  for (const variant of VARIANT_KEYS) {
    const puzzles = [await make(variant, 1, 3), await make(variant, 2, 7)];
    const texts = puzzles.flatMap(({ position, line }) => [
      ...position.columns.map(({ cards, down }) => `${down} ${cards.map(formatCard)}`),
      ...line.map(formatEntry),
    ]);
    digests[variant] = String(digest(texts));
  }
  expect(digests).toMatchInlineSnapshot(`
    {
      "alaska": "ec856d52",
      "double": "f314577d",
      "double-russian": "3b143df1",
      "moosehide": "a95d704c",
      "relaxed": "f8f2851f",
      "russian": "6b72dc98",
      "yukon": "ccb7cad1",
    }
  `);
});

/** These positions leave out the cards that play no part. */
const sketch = (columns: string, foundations = "0000") =>
  positionOf(parsePosition(`1/yukon/${columns}/${foundations}`));
const movesOf = (line: string): Move[] => line.split(" ").map(parseMove);

test("a take-back counts as a move", () => {
  const position = sketch("KS-2C/4S/9D/9H/JD/JH/QH", "0030");
  expect(solvePuzzle({ position, moves: 2 })?.line).toEqual(movesOf("fH-t2 t1-t2:1"));
  expect(solvePuzzle({ position, moves: 1 })).toBeNull();
  expect(solvePuzzle({ position, moves: 3 })).toBeNull();
});

test("any line of the right length is right, and a wrong one says what it cost", () => {
  const task = { position: sketch("KS-7H/8S4D/5C/5S/4H/JH/QH"), moves: 2 };
  for (const line of ["t2-t3:1 t1-t2:1", "t2-t4:1 t1-t2:1"]) {
    expect(findWrongMove({ ...task, tried: movesOf(line) })).toBeNull();
  }
  const detour = findWrongMove({ ...task, tried: movesOf("t5-t3:1 t2-t4:1") });
  expect(detour).toMatchObject({ moveIndex: 0, movesInAll: 3 });
  const stuck = { position: sketch("KS-7H/8S4D/5C/9C/4H/JH/QH"), moves: 2 };
  expect(findWrongMove({ ...stuck, tried: movesOf("t5-t3:1") })?.movesInAll).toBe("never");
});

test.each([
  ["covers-place 5C 4D", "KS-7H/8S4D/5C/4H", "t4-t3:1", "t2-t3:1 t1-t2:1"],
  ["sends-place-home 2C AD", "KS-7H/8SAD/2C", "t3-f", "t2-t3:1 t1-t2:1"],
  ["covers-home-card 2C", "KS-7H/8S2C/9DAD", "t3-t2:1", "t2-f t1-t2:1"],
  ["fills-gap KH", "KS-7H/8SKH//9DKC", "t4-t3:1", "t2-t3:1 t1-t2:1"],
  ["same-column 5C 4D", "KS-7H/8S4D/9D3S5C", "t3-t2:2", "t2-t3:1 t1-t2:1"],
  ["wrong-place 4D", "KS-7H/8S4D/5C/5S", "t2-t4:1", "t2-t3:1 t1-t2:1"],
  ["only-uncovers 2D 7H", "KS-7H/8S4D/5C/2DTS/JD", "t4-t5:1", "t2-t3:1 t1-t2:1"],
  ["no-help TS 7H", "KS-7H/8S4D/5C/TS/JD", "t4-t5:1", "t2-t3:1 t1-t2:1"],
  ["blocks 2C", "KS-7H/8S2C/2D", "fC-t3", "t2-f t1-t2:1"],
])("a wrong move is explained as %s", (expected, columns, move, answer) => {
  const { kind, ...cards } = findPuzzleFault(
    sketch(columns, "A000"),
    parseMove(move),
    movesOf(answer),
  );
  expect([kind, ...Object.values(cards).map(formatCard)].join(" ")).toBe(expected);
});

test("the script prints a layout that the other scripts read, and refuses bad input", async () => {
  const input = '{"seed": 4, "moves": 3}\n{"seed": 4, "moves": 13}\n{"moves": 3}\n{';
  const words = ["run", "-s", "puzzle", "--", "double"];
  const { stdout, status } = spawnSync("npm", words, { input, encoding: "utf8" });
  const [first = "", ...refusals] = stdout.trim().split("\n");
  const { position, rest } = readInput(VARIANTS.double, first);
  const made = await make("double", 4, 3);
  expect(fullViewOf(position)).toEqual(fullViewOf(made.position));
  expect(rest).toEqual({ line: made.line.map(formatEntry) });
  expect(refusals.map((text) => JSON.parse(text).error)).toEqual([
    expect.stringContaining("from 1 to 12"),
    expect.stringContaining('"seed"'),
    expect.stringContaining("JSON"),
  ]);
  expect(status).toBe(2);
});
