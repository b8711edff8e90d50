import { expect, test } from "vitest";
import { formatEntry, play } from "../../src/engine";
import { cardAt, fittingSpots, legalTableMoves, topOf } from "../../src/table/piles";
import { moveForTap } from "../../src/table/tap-move";
import { card, positionOf } from "./positions";

function tap(position, name, again = false) {
  const moves = legalTableMoves(position).filter(
    ({ from }) => cardAt(position, from) === card(name),
  );
  return moveForTap(position, moves, again)?.move;
}

test("a tap prefers a foundation to any column", () => {
  expect(formatEntry(tap(positionOf("2S", "AH"), "AH"))).toBe("t2-f");
});

test("a tap avoids the column with more cards face down", () => {
  const position = positionOf("7H", "2D 3D | 8S", "4D | 9D TD 8C");
  expect(formatEntry(tap(position, "7H"))).toBe("t1-t3:1");
});

test("a tap does not bury a card that could go home", () => {
  const position = positionOf("AH 9D", "2S", "4D 5D | 2C");
  const spadeHome = { ...position, foundations: [[], [], [], [card("AS")]] };
  expect(formatEntry(tap(spadeHome, "AH"))).toBe("t1-t3:2");
});

test("tapping a card again and again takes it to every column that fits", () => {
  let position = positionOf("", "2D | KH", "3C", "", "4C", "5C", "");
  const visited = [false, true, true, true].map((again) => {
    const move = tap(position, "KH", again);
    position = play(position, move);
    return move.target;
  });
  expect(visited).toEqual([0, 3, 6, 0]);
});

test("the cards that fit a top card or a gap are found, unless they are face down", () => {
  const position = positionOf("8S", "7D | 7H KC 7C", "KD | 2C");
  const fitting = (spot) => fittingSpots(position, spot).map((fit) => cardAt(position, fit));
  expect(fitting(topOf(position, 0))).toEqual([card("7H")]);
  expect(fitting(topOf(position, 3))).toEqual([card("KC")]);
  expect(fitting({ pile: 1, index: 1 })).toEqual([]);
});
