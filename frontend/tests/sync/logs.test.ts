import fc from "fast-check";
import { expect, test } from "vitest";
import { lineOf } from "../../src/engine";
import { combineLogs, hasAllPlayOf, isMoveOrUndo, startsWith } from "../../src/sync/core/logs";
import { replayLog } from "../../src/sync/core/record";
import { movesAfter, SPEC } from "./world";

const line = (log) => lineOf(replayLog(SPEC, log));

/** Each number picks a legal entry, from few enough that two logs often agree. */
function extendAtRandom(start, picks) {
  const log = [...start];
  for (const pick of picks) {
    const undos = line(log).length > 0 ? ["undo", "undo"] : [];
    const options = [...movesAfter(log).slice(0, 2), ...undos, "hint", "peek", "resign"];
    log.push(options[pick % options.length]);
  }
  return log;
}

const picks = fc.array(fc.nat(), { maxLength: 8 });
const forks = fc.tuple(picks, picks, picks).map(([trunk, first, second]) => {
  const start = extendAtRandom([], trunk);
  return [extendAtRandom(start, first), extendAtRandom(start, second)];
});
const check = (holds) => fc.assert(fc.property(forks, holds), { seed: 1, numRuns: 150 });

test("two logs are combined exactly when one has all the other's play, and then nothing is lost", () => {
  check(([main, other]) => {
    const log = combineLogs(main, other, 0);
    expect(log !== null).toBe(hasAllPlayOf(main, other) || hasAllPlayOf(other, main));
    if (!log) return;
    expect(startsWith(log, main)).toBe(true);
    expect([line(main), line(other)]).toContainEqual(line(log));
    expect([main.filter(isMoveOrUndo), other.filter(isMoveOrUndo)]).toContainEqual(
      log.filter(isMoveOrUndo),
    );
    expect(hasAllPlayOf(log, other)).toBe(true);
    for (const help of ["hint", "peek"]) {
      expect(log.includes(help)).toBe(main.includes(help) || other.includes(help));
    }
  });
});

test("a copy that is merged a second time adds nothing", () => {
  check(([main, other]) => {
    const once = combineLogs(main, other, other.length);
    if (once) expect(combineLogs(once, other, other.length)).toEqual(once);
  });
});
