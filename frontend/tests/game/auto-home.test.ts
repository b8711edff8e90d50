import { expect, test, vi } from "vitest";
import vectors from "../../../tests/vectors/rules.json";
import {
  dealPosition,
  extend,
  formatEntry,
  isWon,
  makeCard,
  newGame,
  parseMove,
  play,
  RANKS,
  SUITS,
  VARIANTS,
} from "../../src/engine";
import {
  isSafeHome,
  markAsAutomatic,
  movesToRedo,
  undosInGroup,
  withSafeMoves,
} from "../../src/game/auto-home";

// The record of automatic moves listens for changes in other tabs as soon as it is imported.
vi.hoisted(() => vi.stubGlobal("addEventListener", () => {}));

function position(variant, heights, ...columns) {
  const card = (name) => makeCard(RANKS.indexOf(name[0]) + 1, SUITS.indexOf(name[1]));
  return {
    variant: VARIANTS[variant],
    columns: columns.map((names) => ({ cards: names.split(" ").map(card), down: 0 })),
    foundations: heights.map((height) => Array(height).fill(0)),
    score: 0,
  };
}

test.each([
  ["an Ace", "yukon", [0, 0, 0, 0], "AH", true],
  ["a 2 that a black Ace may need", "yukon", [1, 0, 1, 0], "2H", false],
  ["a 2 once both black Aces are home", "yukon", [1, 0, 1, 1], "2H", true],
  ["a 5 while the other red suit lags", "yukon", [4, 2, 4, 4], "5H", false],
  ["a 5 with the other red suit close", "yukon", [4, 3, 4, 4], "5H", true],
  ["anything in Russian", "russian", [0, 0, 4, 0], "5H", true],
  ["a 2 with one black Ace of four out", "double", [1, 1, 0, 0, 1, 0, 1, 0], "2H", false],
  ["a 3 whose twin could not follow it", "double", [2, 2, 0, 0, 2, 0, 2, 2], "3H", false],
  ["a 3 whatever the diamonds hold", "double", [2, 2, 0, 0, 2, 2, 2, 2], "3H", true],
  ["a 3 that the other 2 may need", "double-russian", [0, 0, 0, 0, 2, 1, 0, 0], "3H", false],
  ["a 3 once both 2s are home", "double-russian", [0, 0, 0, 0, 2, 2, 0, 0], "3H", true],
  ["an Ace that its 2 may need", "alaska", [0, 0, 0, 0], "AH", false],
  ["a King after its Queen", "alaska", [0, 0, 12, 0], "KH", true],
  ["a 2 that the other red Ace may need", "moosehide", [1, 0, 1, 1], "2H", false],
])("%s", (_, variant, heights, card, safe) => {
  expect(isSafeHome(position(variant, heights, card), parseMove("t1-f"))).toBe(safe);
});

const START = position("yukon", [0, 0, 0, 0], "2H AH AC 8D", "9S");
const GROUP = ["t1-t2:1", "t1-f", "t1-f"];
const redone = (game) =>
  movesToRedo(game, extend({ ...newGame(VARIANTS.yukon, 1), position: START }, game.log)).map(
    formatEntry,
  );

test("safe cards follow a move, and one Undo or Redo covers them all", () => {
  expect(withSafeMoves(START, parseMove("t1-t2:1")).map(formatEntry)).toEqual(GROUP);
  const game = { id: "automatic", log: ["hint", ...GROUP] };
  markAsAutomatic(game, 2);
  expect(undosInGroup(game)).toBe(3);
  expect(redone({ ...game, log: [...game.log, "undo", "undo", "undo"] })).toEqual(GROUP);
});

test("safe cards that the player sent home are undone and redone one at a time", () => {
  markAsAutomatic({ id: "another game", log: GROUP }, 2);
  const game = { id: "by hand", log: GROUP };
  expect(undosInGroup(game)).toBe(1);
  expect(redone({ ...game, log: [...GROUP, "undo", "undo"] })).toEqual(["t1-f"]);
});

test("a move that was automatic once is the player's own when they make it by hand", () => {
  markAsAutomatic({ id: "both", log: GROUP }, 2);
  expect(undosInGroup({ id: "both", log: [...GROUP, "undo", "undo", "t1-f", "t1-f"] })).toBe(1);
});

test.each(vectors.games.filter(({ name }) => name.endsWith("win")))(
  "a guide that is followed with safe cards going home lasts to the end: $name",
  ({ variant, deal, steps }) => {
    const line = steps.map(([entry]) => parseMove(entry));
    let position = dealPosition(VARIANTS[variant], deal);
    let sentHome = 0;
    for (let rest = line; rest.length > 0; ) {
      const made = withSafeMoves(position, rest[0], rest);
      expect(made).toEqual(rest.slice(0, made.length));
      position = made.reduce(play, position);
      rest = rest.slice(made.length);
      sentHome += made.length - 1;
    }
    expect(isWon(position)).toBe(true);
    // In Alaska only the four Kings are ever safe.
    expect(sentHome).toBeGreaterThanOrEqual(variant === "alaska" ? 4 : 11);
  },
);
