import { describe, expect, test } from "vitest";
import { followHints } from "../../scripts/follow-hints";
import { strayingLine, undoingLog, wanderingLine } from "../../scripts/players";
import { brokenIdentities, ignoresUnseenCards, reviewOf } from "../../scripts/review-checks";
import {
  dealPosition,
  type Entry,
  formatEntry,
  hiddenCount,
  isWon,
  legalMoves,
  type Move,
  type Position,
  parseEntry,
  parseMove,
  play,
  VARIANT_KEYS,
  VARIANTS,
  type VariantKey,
} from "../../src/engine";
import {
  type Analysis,
  createSearchClient,
  isSettled,
  mergeAnalyses,
  type ReviewProgress,
  type TurningPoint,
} from "../../src/search";
import { loadAutoPlayer } from "../../src/search/hints/auto-player";
import { HintPlanner } from "../../src/search/hints/planner";
import { seededRandom } from "../../src/search/random";
import { findFault } from "../../src/search/review/fault";
import { positionsAlong, replayLog, viewOf } from "../../src/search/view";
import { cardOf, positionFrom, withUnseenCardsShuffled } from "./positions";
import games from "./reviewed-games.json";
import serverWins from "./server-wins.json";

const client = createSearchClient();

/** One of the games whose review once went wrong. */
function knownGame(name: keyof typeof games) {
  const [key, deal] = name.split(" ");
  const start = dealPosition(VARIANTS[key as VariantKey], Number(deal));
  const log = games[name].split(" ");
  const line = log.map(parseMove);
  return { start, log, line, positions: positionsAlong(start, line) };
}

const named = (text: string, isOther = false) => ({
  card: cardOf(text),
  isOther,
  isFaceDown: false,
});

describe("a review", () => {
  test.each(Object.keys(games) as (keyof typeof games)[])("of %s adds up", async (name) => {
    const { start, line } = knownGame(name);
    const review = await reviewOf(start, line);
    expect(brokenIdentities(start, line, review)).toEqual([]);
    expect(review.end).toBe(0);
    expect(review.costliest.length).toBeGreaterThan(0);
  });

  test.each([
    ["yukon 6", 31],
    ["alaska 3", 10],
  ] as const)("of %s says that move %i lost all of the chance, and no more", async (name, move) => {
    const { start, line } = knownGame(name);
    const { rows, costliest } = await reviewOf(start, line);
    expect(rows[move - 1]).toMatchObject({
      after: 0,
      loss: rows[move - 1]?.chance,
      mark: "mistake",
    });
    expect(costliest[0]).toBe(move - 1);
  });

  test("calls the twin of the moved card the other one", () => {
    const { line, positions } = knownGame("double 2");
    const fault = findFault(viewOf(positions[88] as Position), line[88] as Move, []);
    expect(fault).toMatchObject({ kind: "strands", card: named("AC", true) });
  });

  test.each(VARIANT_KEYS)("in %s adds up after undos, and uses no unseen card", async (key) => {
    const start = dealPosition(VARIANTS[key], 700_001);
    const log = undoingLog(start, seededRandom(1)).slice(0, 60);
    const review = await reviewOf(start, log);
    expect(log).toContain("undo");
    expect(brokenIdentities(start, log, review)).toEqual([]);
    const { logIndexes } = replayLog(start, log);
    // The rows on both sides of an undo are the ones that could leak what it showed.
    const nearUndos = logIndexes.flatMap((at, move) =>
      log[at - 1] === "undo" ? [Math.max(0, move - 1), move] : [],
    );
    for (const move of nearUndos.slice(0, 6))
      expect(await ignoresUnseenCards(start, log, review, move)).toBe(true);
  });

  test("blames no move of a game won by hints and going back", async () => {
    const start = dealPosition(VARIANTS.yukon, 100_037);
    const { log } = await followHints(new HintPlanner(), start);
    const { rows, end } = await client.reviewGame(start, log);
    expect(log).toContain("undo");
    expect(end).toBe(1);
    expect(rows.filter(({ loss }) => loss > 0)).toEqual([]);
  });

  test("with nothing face down, falls from a sure win to a sure loss", async () => {
    const columns = ["JD KS TH QS 9H JC KD", "KC TC QC", "KH 8H QD JH JS QH"];
    const position = positionFrom("russian", columns, [9, 10, 7, 10]);
    const [fatal] = (await client.reviewGame(position, ["t1-t2:2"])).rows;
    expect(fatal).toMatchObject({ chance: 1, after: 0, mark: "mistake" });
    expect(isWon(fatal?.better?.moves.reduce(play, position) ?? position)).toBe(true);
    expect((await client.reviewGame(position, ["t3-t1:4"])).end).toBe(1);
  });

  test("is sure of a win once only one card is unseen", async () => {
    const start = dealPosition(VARIANTS.yukon, 700_002);
    const line = (await loadAutoPlayer("yukon")).lineFrom(start);
    const hidden = positionsAlong(start, line).map(hiddenCount);
    const { rows } = await reviewOf(start, line);
    expect(rows.map(({ chance }) => chance === 1)).toEqual(
      line.map((_, move) => Number(hidden[move]) <= 1),
    );
  });

  test("reports each row once, and charges nothing for moves that can be moved back", async () => {
    const start = dealPosition(VARIANTS.yukon, 700_002);
    const line = wanderingLine(await loadAutoPlayer("yukon"), start, 1000, seededRandom(1));
    const reports: ReviewProgress[] = [];
    const { rows } = await client.reviewGame(start, line.map(formatEntry), {
      onProgress: (report) => reports.push(report),
    });
    expect(rows.length).toBeGreaterThan(500);
    expect(reports.flatMap((report) => report.rows)).toEqual(rows);
    expect(reports[1]?.from).toBe(reports[0]?.rows.length);
    expect(rows.filter(({ loss }) => loss > 0)).toEqual([]);
  });

  test("stops when it is aborted", async () => {
    const { start, log } = knownGame("yukon 6");
    const controller = new AbortController();
    let reports = 0;
    const onProgress = () => {
      reports++;
      controller.abort(new Error("Closed."));
    };
    const review = client.reviewGame(start, log, { onProgress, signal: controller.signal });
    await expect(review).rejects.toThrow("Closed.");
    expect(reports).toBe(1);
  });
});

describe("accuracy", () => {
  const start = dealPosition(VARIANTS.yukon, 700_002);
  const accuracyOf = async (log: readonly Entry[]) => (await reviewOf(start, log)).accuracy;

  test("is 100 for the hints' moves, unless the hints or the solver were asked", async () => {
    const line = (await loadAutoPlayer("yukon")).lineFrom(start);
    const hidden = positionsAlong(start, line).map(hiddenCount);
    const startsPlan = (index: number) => hidden[index] !== hidden[index - 1];
    const askingOnceAPlan = line.flatMap((move, index): Entry[] =>
      startsPlan(index) ? ["hint", move] : [move],
    );
    expect(await accuracyOf(line)).toBe(100);
    expect(await accuracyOf(askingOnceAPlan)).toBeNull();
    expect(await accuracyOf(["peek", ...line])).toBeNull();
    expect(await accuracyOf(line.slice(0, 3))).toBeNull();
  });

  test("falls as a player strays", async () => {
    const player = await loadAutoPlayer("yukon");
    const straying = async (percent: number) =>
      Number(await accuracyOf(strayingLine(player, start, percent, seededRandom(1))));
    const [little, much] = [await straying(15), await straying(80)];
    expect(little).toBeLessThan(100);
    expect(much).toBeLessThan(little);
  });
});

describe("the advice on the analysis board", () => {
  test("agrees with the rows at every move, also after undos", async () => {
    const start = dealPosition(VARIANTS.yukon, 700_003);
    const entries = undoingLog(start, seededRandom(2)).slice(0, 45);
    const log = entries.map(formatEntry);
    const { rows, end } = await client.reviewGame(start, log);
    const { line } = replayLog(start, entries);
    for (const [moveIndex, row] of rows.entries()) {
      const { chance, best } = await client.adviseAt(start, log, { moveIndex, tried: [] });
      expect([chance, best[0]?.after]).toEqual([row.chance, row.chance]);
      const tried = [line[moveIndex] as Move];
      const [replayed] = (await client.adviseAt(start, log, { moveIndex, tried })).tried;
      expect(replayed).toMatchObject({ chance, after: row.after, mark: row.mark });
    }
    const last = await client.adviseAt(start, log, { moveIndex: rows.length, tried: [] });
    expect(last.chance).toBe(end);
  });

  test("shows no card that the game never showed, unless the player agrees", async () => {
    const start = dealPosition(VARIANTS.yukon, 700_002);
    const { best } = await client.adviseAt(start, [], { moveIndex: 0, tried: [] });
    const cursor = { moveIndex: 0, tried: best[0]?.plan?.moves ?? [] };
    const advice = await client.adviseAt(start, [], cursor);
    expect(best).toHaveLength(3);
    expect(advice).toMatchObject({ needsUnseenCard: true, best: [], chance: best[0]?.after });
    expect(await client.adviseAt(withUnseenCardsShuffled(start, [], 1), [], cursor)).toEqual(
      advice,
    );

    const revealed = await client.adviseAt(start, [], { ...cursor, mayReveal: true });
    const { rows, end } = await reviewOf(start, cursor.tried);
    expect(revealed).toMatchObject({ needsUnseenCard: false, tried: rows, chance: end });
  });
});

describe("a lesson", () => {
  async function lessonOf(start: Position, log: string[]) {
    const { line } = replayLog(start, log.map(parseEntry));
    return client.findLesson(start, log, await client.analyse(start, line));
  }

  test("names the move that lost, and a win that could have been found", async () => {
    const { start, log, positions } = knownGame("yukon 14");
    const lesson = (await lessonOf(start, log)) as TurningPoint;
    expect(lesson).toMatchObject({
      moveIndex: 35,
      isProven: true,
      wasFindable: true,
      reason: { kind: "strands", card: named("KC"), place: null },
    });
    expect(isWon(lesson.line.reduce(play, positions[35] as Position))).toBe(true);
    expect(lesson.line.slice(0, lesson.plan.moves.length)).toEqual(lesson.plan.moves);
  });

  test("says that luck was needed where hints lose", async () => {
    const start = dealPosition(VARIANTS.yukon, 101_654);
    const log = (await loadAutoPlayer("yukon")).lineFrom(start).map(formatEntry);
    expect(await lessonOf(start, log)).toMatchObject({ kind: "turning-point", wasFindable: false });
  });

  test.each(["yukon 9", "alaska 5"] as const)("of %s uses the server's answer", async (name) => {
    const { start, log, positions } = knownGame(name);
    const server: Analysis = {
      verdict: "unwinnable",
      lastWinnable: 11,
      lastWinnableLine: serverWins[name].split(" ").map(parseMove),
      firstLost: 12,
    };
    const local: Analysis = { ...server, lastWinnable: null, lastWinnableLine: [], firstLost: 15 };
    const merged = mergeAnalyses(local, server);
    expect([isSettled(local), isSettled(merged)]).toEqual([false, true]);
    const lesson = (await client.findLesson(start, log, merged)) as TurningPoint;
    expect(lesson).toMatchObject({ moveIndex: 11, isProven: true });
    expect(isWon(lesson.line.reduce(play, positions[11] as Position))).toBe(true);
  });

  test("tells a game that can still be won from a deal that never could", async () => {
    const { start, log } = knownGame("yukon 14");
    expect((await lessonOf(start, log.slice(0, 35))).kind).toBe("still-winnable");
    expect(await lessonOf(dealPosition(VARIANTS.russian, 1), [])).toEqual({
      kind: "never-winnable",
    });
  });

  test("leaves wandering out of a win that it is given", async () => {
    const start = dealPosition(VARIANTS.yukon, 700_002);
    const wandering = wanderingLine(await loadAutoPlayer("yukon"), start, 300, seededRandom(1));
    const analysis: Analysis = {
      verdict: "winnable",
      lastWinnable: 0,
      lastWinnableLine: wandering,
      firstLost: null,
    };
    const lesson = await client.findLesson(start, [], analysis);
    if (lesson.kind !== "still-winnable") throw new Error("No win was given.");
    expect(isWon(lesson.line.reduce(play, start))).toBe(true);
    expect(lesson.line.length).toBeLessThan(wandering.length - 250);
  });
});

describe("an answer in Try again", () => {
  const isTakeBack = (move: Move) => move.kind === "fromFoundation";
  const emptiesItsColumn = (move: Move, { columns }: Position) =>
    move.kind === "shift" &&
    columns[move.source]?.cards.length === move.count &&
    columns[move.target]?.cards.length === 0;

  test.each([
    ["yukon 14", 35, isTakeBack],
    ["yukon 6", 30, emptiesItsColumn],
  ] as const)(
    "in %s goes on after a move that decides nothing",
    async (name, moveIndex, isIdle) => {
      const { start, log, positions } = knownGame(name);
      const position = positions[moveIndex] as Position;
      const moves = legalMoves(position)
        .filter((move) => isIdle(move, position))
        .slice(0, 1);
      expect(await client.judgeRetry(start, log, { moveIndex, moves })).toMatchObject({
        kind: "postponed",
        reason: "reversible",
        isKept: true,
      });
    },
  );

  test.each([false, true])("is right or wrong with a reason (must win: %s)", async (mustWin) => {
    const { start, log, line, positions } = knownGame("yukon 14");
    const analysis = await client.analyse(start, line);
    const lesson = (await client.findLesson(start, log, analysis)) as TurningPoint;
    const winningLine = mustWin ? lesson.line : undefined;
    const judge = (...moves: Move[]) =>
      client.judgeRetry(start, log, { moveIndex: 35, moves, winningLine });
    const [played, better] = [line[35], lesson.line[0]] as [Move, Move];
    const fault = { kind: "strands", card: named("KC") };
    expect(await judge(played)).toMatchObject({ kind: "wrong", isPlayedMove: true, reason: fault });
    const right = await judge(better);
    expect(right).toMatchObject({ kind: "right", avoided: fault });
    expect("next" in right && right.next[0]).toEqual(lesson.line[1]);

    const takeBack = legalMoves(positions[35] as Position).find(isTakeBack) as Move;
    const home: Move = { kind: "toFoundation", source: (takeBack as { target: number }).target };
    expect((await judge(takeBack, home)).kind).toBe("postponed");
    expect((await judge(takeBack, home, played)).kind).toBe("wrong");
    expect((await judge(takeBack, home, better)).kind).toBe("right");
  });

  test("goes on after an unrelated move that leaves the same choice", async () => {
    const { start, log } = knownGame("yukon 9");
    const moves = [parseMove("t3-t1:2")];
    expect(await client.judgeRetry(start, log, { moveIndex: 16, moves })).toMatchObject({
      kind: "postponed",
      reason: "choice-stands",
    });
  });
});

describe("the fault of a move", () => {
  const INERT = ["? JH", "? JD", "? JC"];

  test("is not that it buried a card which goes home only after the plan that is shown", () => {
    const columns = ["? 9H 2H", "? 3S", "? 4D", "? 5C", "? 3C", "? JD", "? JC"];
    const view = viewOf(positionFrom("yukon", columns, [0, 0, 0, 2]));
    const [played, better] = [parseMove("t1-t2:1"), ["t3-t4:1", "t2-f"].map(parseMove)];
    expect(findFault(view, played, better, 2).kind).toBe("buries");
    expect(findFault(view, played, better, 1).kind).toBe("misses");
  });

  test.each([
    [
      ["? 6H", "? 6D", "? 7S", "? 9H"],
      "t1-t3:1",
      "t2-t3:1",
      { kind: "strands", card: named("6D"), place: named("7S") },
    ],
    [
      ["? 9H KH", "? KS", "", "? 9D"],
      "t1-t3:1",
      "t2-t3:1",
      { kind: "strands", card: named("KS"), place: null },
    ],
    [["? 9H KH", "? KS", "", ""], "t1-t3:1", "t2-t3:1", { kind: "misses" }],
    [
      ["? 6H", "? 6D", "? 7S", "? 7C"],
      "t1-t3:1",
      "t2-t3:1",
      { kind: "takes-place", card: named("6D"), place: named("7S") },
    ],
    [
      ["? 6H", "? 9D", "? 7S", "? 7C"],
      "t1-t3:1",
      "t1-t4:1",
      { kind: "wrong-place", card: named("6H"), place: named("7C") },
    ],
    [["? 9H 2H", "? 3S", "? 9D", "? 9C"], "t1-t2:1", "t2-f", { kind: "buries", card: named("3S") }],
    [
      ["? 2H", "? 9H 3S", "? 9D", "? 9C"],
      "t2-f",
      "t1-t2:1",
      { kind: "home-too-soon", card: named("3S"), wantedBy: named("2H") },
    ],
    [["? 9H 6H", "? 7S", "? 4D", "? 5C"], "t1-t2:1", "t3-t4:1", { kind: "misses" }],
  ])("in %s, for %s and not %s", (columns, played, better, fault) => {
    const view = viewOf(positionFrom("yukon", [...columns, ...INERT], [0, 0, 0, 2]));
    expect(findFault(view, parseMove(played), [parseMove(better)])).toEqual(fault);
  });
});
