import fc from "fast-check";
import { expect, test } from "vitest";
import { cardBox, correctNearMiss, moveForDrop, spotAt } from "../../src/table/hit-test";
import { layOut } from "../../src/table/layout";
import { groupAt, legalTableMoves, sameSpot, topOf } from "../../src/table/piles";
import {
  anyOptions,
  anyPosition,
  anyView,
  PLAIN,
  positionOf,
  SEEDED,
  withLongColumn,
} from "./positions";

const PHONE = { width: 390, height: 700 };
const dragAt = (x, y) => ({ pointer: { x, y }, centre: { x, y }, scrolled: 0 });

test("a point on a face-up card's strip picks that card", () => {
  fc.assert(
    fc.property(anyPosition, anyView, anyOptions, (position, view, options) => {
      const layout = layOut(position, view, options);
      const spots = position.columns.flatMap(({ down }, pile) =>
        groupAt(position, { pile, index: down }),
      );
      for (const depth of [0, 12]) {
        const boxes = spots.map((spot) => cardBox(layout, spot));
        expect(boxes.map(({ x, y }) => spotAt(layout, { x: x + 1, y: y + depth }))).toEqual(spots);
      }
    }),
    SEEDED,
  );
});

test("every legal move can be dropped, 40% off centre and anywhere along a column", () => {
  const share = (min, max) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(
      anyPosition,
      anyView,
      anyOptions,
      share(0.1, 0.9),
      share(0, 1),
      (position, view, options, across, along) => {
        const layout = layOut(position, view, options);
        const moves = legalTableMoves(position);
        for (const play of moves) {
          const slot = cardBox(layout, { pile: play.to, index: -1 });
          const length = play.move.kind === "toFoundation" ? slot.height : view.height - slot.y;
          const drag = dragAt(slot.x + across * slot.width, slot.y + along * length);
          const own = moves.filter(({ from }) => sameSpot(from, play.from));
          expect(moveForDrop(position, layout, own, drag)).toBe(play);
        }
      },
    ),
    SEEDED,
  );
});

test("a card let go over its own column, another that refuses it or the foundations goes back", () => {
  const position = positionOf("2C", "3C", "4C", "7H", "8S", "9C");
  const layout = layOut(position, PHONE, PLAIN);
  const moves = legalTableMoves(position);
  const landsOver = (pile) => {
    const { x, y, width } = cardBox(layout, topOf(position, pile));
    return moveForDrop(position, layout, moves, dragAt(x + width / 2, y + 5))?.to;
  };
  expect([3, 4, 5, 8].map(landsOver)).toEqual([undefined, 4, undefined, undefined]);
});

test("a finger just off a thin strip gets the card that can move, but not from further away", () => {
  const position = withLongColumn("double", 45, 0);
  const layout = layOut(position, PHONE, PLAIN);
  const [movable, stuck] = [20, 21].map((index) => ({ pile: 9, index }));
  const { x, y } = cardBox(layout, stuck);
  const picked = (depth) =>
    correctNearMiss(layout, [{ from: movable }], stuck, { x: x + 9, y: y + depth });
  expect([picked(2), picked(7)]).toEqual([movable, stuck]);
});
