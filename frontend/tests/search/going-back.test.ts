import { describe, expect, test } from "vitest";
import { followHints } from "../../scripts/follow-hints";
import {
  dealPosition,
  digest,
  formatEntry,
  lineOf,
  parseMove,
  replay,
  statusOf,
  VARIANT_KEYS,
  VARIANTS,
} from "../../src/engine";
import { loadAutoPlayer } from "../../src/search/hints/auto-player";
import { HintPlanner } from "../../src/search/hints/planner";
import { decisionsUpTo, lastDecision, viewAt } from "../../src/search/review/decisions";
import { seenGame, viewsWithUndoneCards } from "../../src/search/view";
import { bestPlan, dealThatHintsLose, positionFrom, withUnseenCardsShuffled } from "./positions";

const planner = new HintPlanner();

test.each([
  ["yukon", 20, "9d8b2af5"],
  ["russian", 100, "4b76e7b5"],
  ["double", 3, "496d416e"],
  ["alaska", 6, "865a2088"],
  ["moosehide", 6, "039fa35a"],
  ["relaxed", 6, "1f3900f1"],
  ["double-russian", 3, "97c349f2"],
] as const)(
  "hints in %s play the lines by which the catalogue was rated",
  async (key, count, released) => {
    const player = await loadAutoPlayer(key);
    const lines = Array.from({ length: count }, (_, index) =>
      player.lineFrom(dealPosition(VARIANTS[key], index + 1)),
    );
    expect(digest(lines.flat().map(formatEntry))).toBe(released);
  },
);

describe.each(VARIANT_KEYS)("hints in %s", (key) => {
  const deal = (number: number) => dealPosition(VARIANTS[key], number);

  test("win a deal that they lost by going back, after first playing as autoplay does", async () => {
    const number = await dealThatHintsLose(key, 1);
    const { log } = await followHints(planner, deal(number));
    const alone = (await loadAutoPlayer(key)).lineFrom(deal(number)).map(formatEntry);
    expect(log.slice(0, alone.length)).toEqual(alone);
    expect(statusOf(replay(VARIANTS[key], number, log))).toBe("won");
  });
});

describe("at a dead end", () => {
  const DEAL = 101654;
  const start = dealPosition(VARIANTS.yukon, DEAL);

  async function goBack() {
    const line = (await loadAutoPlayer("yukon")).lineFrom(start);
    const failed = line.map(formatEntry);
    const hint = await planner.hint(viewsWithUndoneCards(start, failed));
    if (hint.kind !== "back") throw new Error("The hint was not to go back.");
    return {
      line,
      failed,
      hint,
      log: [...failed, ...failed.slice(hint.moves).map(() => "undo")],
    };
  }

  test("hints go back and take another way, even after a reload at every move", async () => {
    const { failed, hint, log } = await goBack();
    expect((await bestPlan(planner, start, log))?.moves[0]).not.toEqual(
      parseMove(failed[hint.moves] ?? ""),
    );
    const unseen = () =>
      viewsWithUndoneCards(start, log).views[0]?.columns.reduce((sum, { down }) => sum + down, 0);
    for (const before = unseen(); unseen() === before && log.length < 500; ) {
      const viewedLine = viewsWithUndoneCards(start, log);
      const next = await new HintPlanner().hint(viewedLine);
      if (next.kind === "none") throw new Error("Hints ran out.");
      const undos = next.kind === "back" ? viewedLine.line.slice(next.moves).map(() => "undo") : [];
      const moves = next.kind === "plans" ? next.plans[0]?.moves.slice(0, 1) : [];
      log.push(...undos, ...(moves ?? []).map(formatEntry));
    }
    expect(log.length).toBeLessThan(500);
    expect(lineOf(replay(VARIANTS.yukon, DEAL, log))).not.toEqual(failed);
  });

  test("what hints and a review are told does not depend on the cards never seen", async () => {
    const { line, failed, hint, log } = await goBack();
    const other = withUnseenCardsShuffled(start, line, 1);
    expect(other).not.toEqual(start);
    expect(await new HintPlanner().hint(viewsWithUndoneCards(other, failed))).toEqual(hint);
    expect(viewsWithUndoneCards(other, log)).toEqual(viewsWithUndoneCards(start, log));
    expect(seenGame(other, line)).toEqual(seenGame(start, line));
  });

  test("hints give up only with a proof from the cards seen", async () => {
    const lost = dealPosition(VARIANTS.russian, 1);
    expect((await followHints(planner, lost)).proven).toBe(true);
  });
});

test("a move is reviewed with the cards known when it was made", () => {
  const start = positionFrom("yukon", ["? 6H", "? 6D", "? 7S", "? 7C", "? JH", "? JD", "? JC"]);
  const [first, second] = [parseMove("t1-t3:1"), parseMove("t2-t3:1")];
  const decisions = decisionsUpTo(lastDecision(seenGame(start, [first, "undo", second])));
  const knownAt = decisions.map((at) => viewAt(at).columns.map(({ known }) => known.length));
  expect(knownAt[0]).toEqual([1, 0, 0, 0, 0, 0, 0]);
});

test("up to three plans begin differently, and the one that the player takes up is kept", async () => {
  let taken = 0;
  for (let deal = 1; deal <= 30; deal++) {
    const start = dealPosition(VARIANTS.yukon, deal);
    const hint = await planner.hint(viewsWithUndoneCards(start, []));
    const plans = hint.kind === "plans" ? hint.plans : [];
    expect(new Set(plans.map(({ moves }) => JSON.stringify(moves[0]))).size).toBe(plans.length);
    expect(plans.length).toBeLessThanOrEqual(3);
    const [first, ...rest] = plans[1]?.moves ?? [];
    if (!first || rest.length === 0) continue;
    expect((await bestPlan(planner, start, [formatEntry(first)]))?.moves).toEqual(rest);
    taken++;
  }
  expect(taken).toBeGreaterThan(0);
});
