import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { followHints } from "../../scripts/follow-hints";
import {
  dealPosition,
  formatEntry,
  isWon,
  type Move,
  movedCard,
  type Position,
  parseMove,
  play,
  VARIANT_KEYS,
  VARIANTS,
} from "../../src/engine";
import type { PlanReason } from "../../src/search";
import { HintPlanner } from "../../src/search/hints/planner";
import { viewOf } from "../../src/search/view";
import {
  bestPlan,
  cardOf,
  deals,
  keyOf,
  positionFrom,
  randomMove,
  shuffled,
  testRandom,
} from "./positions";

const planner = new HintPlanner();
const SEEDED = { seed: 1949, numRuns: 2 };

describe.each(VARIANT_KEYS)("hints in %s", (key) => {
  const deal = (number: number) => dealPosition(VARIANTS[key], number);

  test("never repeat a position, through reloads and the player's own moves", async () => {
    const property = fc.asyncProperty(deals, async (number) => {
      const random = testRandom(number);
      const met = new Set<string>();
      let hinter = new HintPlanner();
      let position = deal(number);
      const log: string[] = [];
      for (let turn = 0; turn < 200; turn++) {
        met.add(keyOf(position));
        if (random(10) === 0) hinter = new HintPlanner();
        const own = random(4) === 0 ? randomMove(position, random) : undefined;
        const move = own ?? (await bestPlan(hinter, deal(number), log))?.moves[0];
        if (!move) return;
        const next = play(position, move);
        if (!own) expect(met.has(keyOf(next))).toBe(false);
        log.push(formatEntry(move));
        if (isWon(next)) return;
        position = next;
      }
    });
    await fc.assert(property, SEEDED);
  });

  test("give reasons that come true", async () => {
    const property = fc.asyncProperty(deals, async (number) => {
      const log: string[] = [];
      let position = deal(number);
      for (;;) {
        const plan = await bestPlan(planner, deal(number), log);
        if (!plan?.moves[0]) return;
        expectTrue(plan.reason, position, plan.moves);
        position = play(position, plan.moves[0]);
        log.push(formatEntry(plan.moves[0]));
      }
    });
    await fc.assert(property, SEEDED);
  });
});

describe("hints", () => {
  const deal = (number: number) => dealPosition(VARIANTS.yukon, number);

  test("see the same table however the face-down cards are arranged", () => {
    const position = deal(7);
    const hidden = position.columns.flatMap(({ cards, down }) => cards.slice(0, down));
    const others = shuffled(hidden, testRandom(7));
    const columns = position.columns.map(({ cards, down }) => ({
      cards: [...others.splice(0, down), ...cards.slice(down)],
      down,
    }));
    expect(columns).not.toEqual(position.columns);
    expect(viewOf({ ...position, columns })).toEqual(viewOf(position));
  });

  test("do not depend on the games played before", async () => {
    await followHints(planner, dealPosition(VARIANTS.relaxed, 11));
    const played = await followHints(planner, deal(12));
    expect(await followHints(new HintPlanner(), deal(12))).toEqual(played);
  });
});

function expectTrue(reason: PlanReason, start: Position, line: readonly Move[]) {
  const count = reason.kind === "safe" ? 1 : reason.moves;
  const before = line.slice(0, count - 1).reduce(play, start);
  const move = line[count - 1] as Move;
  const after = play(before, move);
  if (move.kind === "fromFoundation") throw new Error("A take-back achieves nothing by itself.");
  const [was, is] = [before.columns[move.source], after.columns[move.source]];
  const moved = movedCard(before, move) % 52;
  const next = line
    .slice(count)
    .findIndex((later) => "target" in later && later.target === move.source);
  const filled = line.slice(count, count + next + 1).reduce(play, after).columns[move.source];
  const truths = [
    isWon(after) && { kind: "wins", moves: count },
    was?.down !== is?.down && { kind: "turns", under: moved, moves: count },
    is?.cards.length === 0
      ? { kind: "clears", card: moved, filler: Number(filled?.cards[0]) % 52, moves: count }
      : { kind: "frees", card: Number(is?.cards.at(-1)) % 52, moves: count },
    move.kind === "toFoundation" && { kind: "safe", card: moved },
  ];
  expect(truths).toContainEqual(reason);
}

describe("a hint", () => {
  const INERT = ["? JH", "? JD", "? KS", "? KC"];

  test("looks several moves ahead, and explains each step", async () => {
    const start = positionFrom("yukon", ["? 2H AH 7D", "8S", "? 5C", ...INERT]);
    const line = ["t1-t2:1", "t1-f", "t1-f"];
    const reasons = [];
    for (let made = 0; made < line.length; made++) {
      const plan = await bestPlan(planner, start, line.slice(0, made));
      expect(plan?.moves).toEqual(line.slice(made).map(parseMove));
      reasons.push(plan?.reason);
    }
    expect(reasons).toEqual([
      { kind: "frees", card: cardOf("AH"), moves: 1 },
      { kind: "safe", card: cardOf("AH") },
      { kind: "turns", under: cardOf("2H"), moves: 1 },
    ]);
  });

  test("does not return to a position, even if the plan last offered would", async () => {
    const start = positionFrom("yukon", ["? 3S 2H", "? 3C", "? 9H", ...INERT], [0, 0, 0, 2]);
    expect((await bestPlan(planner, start))?.moves).toEqual(["t1-t2:1", "t1-f"].map(parseMove));
    expect(await bestPlan(planner, start, ["t1-t2:1", "t2-t1:1"])).toBeUndefined();
  });
});
