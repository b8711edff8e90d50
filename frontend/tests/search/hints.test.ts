import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { followHints } from "../../scripts/follow";
import {
  cardName,
  dealPosition,
  hiddenCount,
  isWon,
  type Move,
  type Position,
  parseMove,
  play,
  VARIANT_KEYS,
  VARIANTS,
} from "../../src/engine";
import { type Hint, type View, visible } from "../../src/search";
import { Planner } from "../../src/search/planner";
import { deals, dice, keyOf, randomMove, shuffled, table } from "./positions";

const planner = new Planner();
const SEEDED = { seed: 1949, numRuns: 5 };

describe.each(VARIANT_KEYS)("hints in %s", (key) => {
  const deal = (number: number) => dealPosition(VARIANTS[key], number);

  test("never repeat a position, through reloads and the player's own moves", async () => {
    const property = fc.asyncProperty(deals, async (number) => {
      const roll = dice(number);
      const met = new Set<string>();
      let adviser = new Planner();
      let position = deal(number);
      let earlier: View[] = [];
      for (let turn = 0; turn < 200; turn++) {
        met.add(keyOf(position));
        if (roll(10) === 0) adviser = new Planner();
        const own = roll(4) === 0 ? randomMove(position, roll) : undefined;
        const move = own ?? (await adviser.hint(visible(position), earlier))?.move;
        if (!move) return;
        const next = play(position, move);
        if (!own) expect(met.has(keyOf(next))).toBe(false);
        earlier = hiddenCount(next) < hiddenCount(position) ? [] : [...earlier, visible(position)];
        if (isWon(next)) return;
        position = next;
      }
    });
    await fc.assert(property, SEEDED);
  });

  test("see the same table however the face-down cards are arranged", () => {
    const position = deal(7);
    const hidden = position.columns.flatMap(({ cards, down }) => cards.slice(0, down));
    const others = shuffled(hidden, dice(7));
    const columns = position.columns.map(({ cards, down }) => ({
      cards: [...others.splice(0, down), ...cards.slice(down)],
      down,
    }));
    expect(columns).not.toEqual(position.columns);
    expect(visible({ ...position, columns })).toEqual(visible(position));
  });

  test("do not depend on the games played before", async () => {
    await followHints(planner, deal(11));
    const { line } = await followHints(planner, deal(12));
    expect((await followHints(new Planner(), deal(12))).line).toEqual(line);
  });

  test("give reasons that come true", async () => {
    const property = fc.asyncProperty(deals, async (number) => {
      const hints: Hint[] = [];
      const positions = [deal(number)];
      const recorder = {
        async hint(view: View, earlier: readonly View[]) {
          const hint = await planner.hint(view, earlier);
          if (hint) hints.push(hint);
          return hint;
        },
      };
      const { line } = await followHints(recorder, deal(number));
      for (const move of line) positions.push(play(positions.at(-1) as Position, move));
      hints.forEach(({ reason }, index) => {
        const [, claim = "", moves = 1] = /^(.*?)(?: in (\d+) moves)?$/.exec(reason) ?? [];
        const end = index + Number(moves);
        const [before, after] = positions.slice(end - 1) as [Position, Position];
        expect(achievements(before, line[end - 1] as Move, after)).toContain(claim);
      });
    });
    await fc.assert(property, SEEDED);
  });

  test("win a fair share of deals by themselves", async () => {
    const [games, wins] = { yukon: [40, 18], russian: [300, 8], double: [12, 5] }[key];
    let won = 0;
    for (let number = 1; number <= games; number++) {
      if (isWon((await followHints(planner, deal(number))).position)) won++;
    }
    expect(won).toBeGreaterThanOrEqual(wins);
  });
});

/** Everything that could truly be said of a move. */
function achievements(before: Position, move: Move, after: Position): string[] {
  if (move.kind === "fromFoundation") return [];
  const [was, is] = [before.columns[move.source], after.columns[move.source]];
  const [moved = 0, top] = [was?.cards.at(-1), is?.cards.at(-1)];
  return [
    isWon(after) && "Wins the game",
    was?.down !== is?.down && `Turns over a card in column ${move.source + 1}`,
    top === undefined
      ? `Clears column ${move.source + 1} for a King`
      : `Frees the ${cardName(top)}`,
    move.kind === "toFoundation" && `Sends the ${cardName(moved)} safely home`,
  ].filter((claim) => claim !== false);
}

describe("a hint", () => {
  const INERT = ["? JH", "? JD", "? KS", "? KC"];

  test("looks several moves ahead, and explains each step", async () => {
    let position = table("yukon", ["? 2H AH 7D", "8S", "? 5C", ...INERT]);
    const reasons = [];
    for (const move of ["t1-t2:1", "t1-f", "t1-f"].map(parseMove)) {
      const hint = await planner.hint(visible(position), []);
      expect(hint?.move).toEqual(move);
      reasons.push(hint?.reason);
      position = play(position, move);
    }
    expect(reasons).toEqual([
      "Frees the Ace of hearts",
      "Sends the Ace of hearts safely home",
      "Turns over a card in column 1",
    ]);
  });

  test("does not undo the player's last move, even if the plan in hand would", async () => {
    const start = table("yukon", ["? 3S 2H", "? 3C", "? 9H", ...INERT], [0, 0, 0, 2]);
    const hint = await planner.hint(visible(start), []);
    expect(hint?.reason).toBe("Turns over a card in column 1 in 2 moves");
    const swapped = play(start, parseMove("t1-t2:1"));
    expect(await planner.hint(visible(start), [visible(start), visible(swapped)])).toBeNull();
  });
});
