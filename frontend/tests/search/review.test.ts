import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { carelessLine } from "../../scripts/samples";
import {
  dealPosition,
  hiddenCount,
  isWon,
  type Move,
  parseMove,
  play,
  VARIANT_KEYS,
  VARIANTS,
} from "../../src/engine";
import { createSearchClient, type Review } from "../../src/search";
import { SearchBoard } from "../../src/search/core/board";
import { toStep } from "../../src/search/core/move-generation";
import { toMove } from "../../src/search/core/steps";
import { loadAutoPlayer } from "../../src/search/hints/auto-player";
import { seededRandom } from "../../src/search/random";
import { reasonForMark } from "../../src/search/review/reason";
import { positionsAlong, viewOf } from "../../src/search/view";
import { cardOf, deals, positionFrom, withUnseenCardsShuffled } from "./positions";

const client = createSearchClient();
const ignore = () => {};

/** A careless game whose last move takes the only place left for a card. */
const start = dealPosition(VARIANTS.yukon, 700_009);
const line = carelessLine(start, seededRandom(700_009)).slice(0, 32);
const blunder = line[31] as Move;
const before = line.slice(0, 31).reduce(play, start);

describe("a review", () => {
  test("draws the graph, and then marks a mistake that no unseen card changes", async () => {
    const reports: Review[] = [];
    const review = await client.review(start, line, (report) => reports.push(report));
    expect(review.moves[31]).toMatchObject({ mark: "mistake", why: { kind: "strands" } });
    expect(review.moves[31]?.loss).toBeGreaterThanOrEqual(0.15);
    expect([...new Set(reports.map(({ phase }) => phase))]).toEqual(["graph", "marks", "done"]);
    const progress = reports.map((report) => report.progress);
    expect(progress).toEqual([...progress].sort((a, b) => a - b));

    const other = withUnseenCardsShuffled(start, line, 1);
    expect(other).not.toEqual(start);
    expect(await client.review(other, line, ignore)).toEqual(review);
  });

  test("and Try again agree on the mistake, and pass the better move", async () => {
    const { mark, better } = await client.judgeMove(before, blunder);
    expect(mark).toBe("mistake");
    expect(await client.judgeMove(before, better[0] as Move)).toMatchObject({
      loss: 0,
      mark: null,
    });
  });

  test("blames no hint in a game that hints lose, and finds luck only in turned cards", async () => {
    const lost = dealPosition(VARIANTS.yukon, 101654);
    const hinted = (await loadAutoPlayer("yukon")).lineFrom(lost);
    const { moves, end } = await client.review(lost, hinted, ignore);
    const hidden = positionsAlong(lost, hinted).map(hiddenCount);
    expect(end).toBe(0);
    expect(moves.filter(({ mark, loss }) => mark || loss > 0)).toEqual([]);
    expect(moves.map(({ turned }) => turned !== null)).toEqual(
      hinted.map((_, index) => hidden[index] !== hidden[index + 1]),
    );
    expect(moves.filter(({ turned, luck }) => turned === null && luck !== 0)).toEqual([]);
    expect(moves.reduce((sum, { luck }) => sum + luck, 0)).toBeLessThan(0);
  });

  test("with nothing face down, marks the move that makes a won game lost", async () => {
    const columns = ["JD KS TH QS 9H JC KD", "KC TC QC", "KH 8H QD JH JS QH"];
    const position = positionFrom("russian", columns, [9, 10, 7, 10]);
    const { loss, mark, better } = await client.judgeMove(position, parseMove("t1-t2:2"));
    expect([loss, mark]).toEqual([1, "mistake"]);
    expect(isWon(better.reduce(play, position))).toBe(true);
    expect((await client.judgeMove(position, parseMove("t3-t1:4"))).mark).toBeNull();
  });

  test("stops when it is aborted", async () => {
    const controller = new AbortController();
    let reports = 0;
    const abort = () => {
      reports++;
      controller.abort(new Error("Closed."));
    };
    await expect(client.review(start, line, abort, controller.signal)).rejects.toThrow("Closed.");
    expect(reports).toBe(1);
  });
});

test.each(VARIANT_KEYS)("in %s, the card that a move turns changes only its luck", async (key) => {
  const property = fc.asyncProperty(deals, async (deal) => {
    const dealt = dealPosition(VARIANTS[key], deal);
    const hinted = (await loadAutoPlayer(key)).plan(viewOf(dealt), 2000).map(toMove);
    const other = withUnseenCardsShuffled(dealt, [], deal);
    const [one, two] = await Promise.all(
      [dealt, other].map(async (position) => {
        const { moves } = await client.review(position, hinted, ignore);
        return moves.map(({ luck, turned, ...fair }) => fair);
      }),
    );
    expect(one).toEqual(two);
  });
  await fc.assert(property, { seed: 1949, numRuns: 2 });
});

describe("the reason for a mark", () => {
  const INERT = ["? JH", "? JD", "? JC"];

  test.each([
    [
      ["? 6H", "? 6D", "? 7S", "? 9H"],
      "t1-t3:1",
      "t2-t3:1",
      { kind: "strands", card: cardOf("6D") },
    ],
    [
      ["? 9H KH", "? KS", "", "? 9D"],
      "t1-t3:1",
      "t2-t3:1",
      { kind: "wastes-gap", card: cardOf("KS") },
    ],
    [
      ["? 9H 2H", "? 3S", "? 9D", "? 9C"],
      "t1-t2:1",
      "t2-f",
      { kind: "buries", card: cardOf("3S") },
    ],
    [
      ["? 2H", "? 9H 3S", "? 9D", "? 9C"],
      "t2-f",
      "t1-t2:1",
      { kind: "home-too-soon", card: cardOf("3S"), wantedBy: cardOf("2H") },
    ],
    [
      ["? 9H 6H", "? 7S", "? 4D", "? 5C"],
      "t1-t2:1",
      "t3-t4:1",
      { kind: "misses", reason: { kind: "turns", under: cardOf("4D"), moves: 1 } },
    ],
  ])("in %s, for %s and not %s", (columns, played, better, why) => {
    const view = viewOf(positionFrom("yukon", [...columns, ...INERT], [0, 0, 0, 2]));
    const step = (move: string) => toStep(new SearchBoard().load(view), parseMove(move));
    expect(reasonForMark(view, step(played), [step(better)])).toEqual(why);
  });
});
