import fc from "fast-check";
import { expect, test } from "vitest";
import { ARROW_KEYS, nearestFocusableSpot, spotAfterArrow } from "../../src/table/cursor";
import { groupAt, pilesOf, topOf } from "../../src/table/piles";
import { anyPosition, SEEDED } from "./positions";

test("the arrows reach every face-up card, gap and foundation, and nothing else", () => {
  fc.assert(
    fc.property(anyPosition, (position) => {
      const reached = new Set([JSON.stringify(topOf(position, 0))]);
      for (const spot of reached) {
        for (const arrow of ARROW_KEYS)
          reached.add(JSON.stringify(spotAfterArrow(position, JSON.parse(spot), arrow)));
      }
      const expected = [
        ...position.columns.flatMap(({ down }, pile) => groupAt(position, { pile, index: down })),
        ...pilesOf(position).map((_, pile) => topOf(position, pile)),
      ];
      expect(reached).toEqual(new Set(expected.map((spot) => JSON.stringify(spot))));
    }),
    SEEDED,
  );
});

test("a cursor left over from any other game lands on a pile of this one", () => {
  fc.assert(
    fc.property(anyPosition, fc.nat(17), fc.nat(60), (position, pile, index) => {
      const spot = nearestFocusableSpot(position, { pile, index });
      expect(spot.index).toBeLessThan(pilesOf(position)[spot.pile].cards.length);
    }),
    SEEDED,
  );
});
