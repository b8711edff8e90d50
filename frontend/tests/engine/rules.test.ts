import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import openings from "../../../tests/vectors/openings.json";
import vectors from "../../../tests/vectors/rules.json";
import tables from "../../../tests/vectors/tables.json";
import { describeState } from "../../scripts/describe";
import {
  digest,
  extend,
  formatCard,
  formatEntry,
  lineOf,
  MAX_DEAL,
  newGame,
  openingOf,
  parseEntry,
  RuleError,
  randomDeal,
  replay,
  VARIANTS,
} from "../../src/engine";

test.each(Object.values(VARIANTS))("the tables follow the vectors: $key", (variant) => {
  const written = (cards) => cards.map(formatCard).join(" ");
  const cards = variant.children.map((children, card) => [
    formatCard(card),
    { children: written(children), safe_heights: variant.safeHeights[card] },
  ]);
  const derived = { gap_fillers: written(variant.gapFillers), cards: Object.fromEntries(cards) };
  expect(derived).toMatchObject(tables[variant.key]);
});

test.each(vectors.games)("the engine follows the vectors: $name", (game) => {
  let state = newGame(VARIANTS[game.variant], game.deal);
  expect(describeState(state)).toEqual(game.first);
  for (const [entry, score, status, legal] of game.steps) {
    state = extend(state, [entry]);
    expect(describeState(state)).toMatchObject({ score, status, legal });
  }
  expect(describeState(state)).toEqual(game.last);
  expect(digest(game.steps.map(([entry]) => entry))).toBe(game.digest);
});

test("a deal with no first move is refused", () => {
  expect(() => newGame(VARIANTS.russian, 265)).toThrow("no first move");
});

test.each(Object.entries(openings.closed))("the %s deals that do not open", (key, closed) => {
  const deals = Array.from({ length: openings.last }, (_, index) => index + 1);
  expect(deals.filter((deal) => openingOf(VARIANTS[key], deal) !== "open")).toEqual(closed);
});

afterEach(() => vi.restoreAllMocks());

test("a dead deal is never dealt at random", () => {
  const random = vi.spyOn(Math, "random");
  for (const deal of [6, 265, 514, 9]) random.mockReturnValueOnce((deal - 0.5) / MAX_DEAL);
  expect(randomDeal(VARIANTS.russian)).toBe(9);
});

test("undone moves can be redone in order, until another move is made", () => {
  const [win] = vectors.games;
  const line = win.steps.slice(0, 3).map(([entry]) => entry);
  const undone = replay(VARIANTS.yukon, win.deal, [...line, "undo", "undo", "hint", "undo"]);
  expect(lineOf(undone)).toEqual([]);
  expect(formatEntry(undone.redo.move)).toBe(line[0]);
  expect(formatEntry(extend(undone, [line[0]]).redo.move)).toBe(line[1]);
  const other = win.first.legal.split(" ").find((move) => move !== line[0]);
  expect(extend(undone, [other]).redo).toBeNull();
});

test("any text is malformed or has exactly that spelling", () => {
  const nearly = fc.stringMatching(/^[tf][0-9CDHS]{1,2}-[tf][0-9]{0,2}(:[0-9]{1,4})?$/);
  const spelling = (text) => {
    try {
      return formatEntry(parseEntry(text));
    } catch (error) {
      if (error instanceof RuleError && error.code === "malformed") return text;
      throw error;
    }
  };
  fc.assert(
    fc.property(fc.oneof(fc.string(), nearly), (text) => spelling(text) === text),
    { seed: 1949, numRuns: 2000 },
  );
});
