import fc from "fast-check";
import { expect, test } from "vitest";
import { faceUp, parseMove, play } from "../../src/engine";
import { cardName } from "../../src/language/cards";
import { groupAt, legalTableMoves, pilesOf, toTableMove } from "../../src/table/piles";
import {
  cardLabel,
  changeAnnouncement,
  hintAnnouncement,
  pileLabel,
  spotDescription,
} from "../../src/table/screen-reader-text";
import { anyPosition, positionOf, SEEDED } from "./positions";

const position = positionOf("8S", "2D QC | 7H 3C AD");
const seven = { pile: 1, index: 2 };
const move = parseMove("t2-t1:3");

test("a card is heard with its place and what it carries", () => {
  expect(pileLabel(position, 1)).toBe("column 2, 2 cards face down");
  expect(cardLabel(position, seven, true)).toBe(
    "7 of hearts, column 2, carrying 2 cards, can move",
  );
  expect(spotDescription(position, seven)).toBe("Carries 3 of clubs, Ace of diamonds.");
  expect(spotDescription(position, { pile: 0, index: 0 })).toBe("Takes 7 of hearts in column 2.");
});

test("a move is heard with the card that it turned over, and so is its undoing", () => {
  const after = play(position, move);
  expect(changeAnnouncement(position, after)).toBe(
    "7 of hearts with 2 cards to column 1. Turned over Queen of clubs in column 2.",
  );
  expect(changeAnnouncement(after, position)).toBe("7 of hearts with 2 cards to column 2.");
});

test("a hint names both ends of its move", () => {
  const words = (text) => hintAnnouncement(position, toTableMove(position, parseMove(text)));
  expect(words("t2-t1:3")).toBe("Move 7 of hearts in column 2 to 8 of spades in column 1.");
  expect(words("t2-f")).toBe("Move Ace of diamonds in column 2 to diamonds foundation.");
});

test("nothing that is said names a card that is face down", () => {
  fc.assert(
    fc.property(anyPosition, (now) => {
      const shown = pilesOf(now).flatMap(faceUp).map(cardName);
      const spots = now.columns.flatMap(({ down }, pile) => groupAt(now, { pile, index: down }));
      const said = [
        ...spots.flatMap((spot) => [cardLabel(now, spot, false), spotDescription(now, spot)]),
        ...legalTableMoves(now).flatMap((next) => [
          hintAnnouncement(now, next),
          changeAnnouncement(play(now, next.move), now),
        ]),
      ];
      const named = said.join(" ").match(/\w+ of \w+/g) ?? [];
      expect(named.length).toBeGreaterThanOrEqual(spots.length);
      expect(named.filter((name) => !shown.includes(name))).toEqual([]);
    }),
    SEEDED,
  );
});
