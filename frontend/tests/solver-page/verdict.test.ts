import { expect, test, vi } from "vitest";
import { isWon, type Position, play, VARIANTS } from "../../src/engine";
import { analyse } from "../../src/features/can-i-still-win";
import { findVerdict, hasTakeBack } from "../../src/features/solver-page/verdict";
import { PlayerError } from "../../src/game/errors";
import { createDispatcher } from "../../src/search/dispatcher";
import {
  forbiddingTakeBacks,
  latePositions,
  positionsThatNeedATakeBack,
} from "../search/late-positions";

// The page's solver answers on this thread, and the server is never asked.
vi.mock("../../src/features/can-i-still-win", () => ({ analyse: vi.fn() }));
const runSearch = createDispatcher();
const analyseLocally: typeof analyse = (start, line) => {
  if (!("columns" in start)) throw new Error("The solver page asks only about positions.");
  return runSearch("analyse", { start, line });
};
const { signal } = new AbortController();

test("a win has a take-back only if it needs one, and the verdict says when it does", async () => {
  vi.mocked(analyse).mockImplementation(analyseLocally);
  let avoidedTakeBacks = 0;
  for (const { position, winnable, needsTakeBack, name } of latePositions(VARIANTS.yukon)) {
    const usual = await findVerdict(position, signal);
    expect(isWon(usual.line.reduce(play, position)), name).toBe(winnable);
    expect(usual.needsTakeBack, name).toBe(needsTakeBack);
    expect(hasTakeBack(usual.line), name).toBe(needsTakeBack);
    const firstWin = (await analyseLocally(position, [], { signal })).lastWinnableLine;
    if (hasTakeBack(firstWin) && !needsTakeBack) avoidedTakeBacks++;

    const strict = await findVerdict(forbiddingTakeBacks(position), signal);
    expect(strict.verdict, name).toBe(winnable && !needsTakeBack ? "winnable" : "unwinnable");
    expect(strict.needsTakeBack, name).toBe(needsTakeBack);
  }
  expect(avoidedTakeBacks).toBeGreaterThan(0);
});

test("if the second search fails, the win stands and nothing is claimed about it", async () => {
  const position = positionsThatNeedATakeBack()[0] as Position;
  vi.mocked(analyse)
    .mockImplementationOnce(analyseLocally)
    .mockRejectedValueOnce(new PlayerError("The server is busy."));
  const { verdict, line, needsTakeBack } = await findVerdict(position, signal);
  expect([verdict, hasTakeBack(line), needsTakeBack]).toEqual(["winnable", true, false]);
});
