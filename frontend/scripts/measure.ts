/**
 * The page's half of `make bench-hints`. Run as `measure.ts TRIAL VARIANT`, it makes that trial on
 * each deal on standard input and prints the raw results, which tests/bench/hints.py sums up.
 */
import { formatEntry, play } from "../src/engine";
import { createDispatcher } from "../src/search/dispatcher";
import { loadAutoPlayer } from "../src/search/hints/auto-player";
import { positionsAlong, type ViewedLine, viewOf, viewsWithUndoneCards } from "../src/search/view";
import { followHints } from "./follow-hints";
import { answerEachLine } from "./input";
import { REVIEW_TRIALS, type Trial } from "./review-trials";
import { samplesOf } from "./samples";
import { stopwatch } from "./stopwatch";

const runSearch = createDispatcher();

async function timed<T>(times: number[], work: () => Promise<T>): Promise<T> {
  const elapsed = stopwatch();
  const result = await work();
  times.push(elapsed());
  return result;
}

const TRIALS: Record<string, Trial> = {
  async wins({ position }, player) {
    const line = player.lineFrom(position);
    const { kind: ending } = await runSearch("checkEnding", viewOf(line.reduce(play, position)));
    return { line: line.map(formatEntry), ending };
  },
  async speed({ position }, player) {
    const line = player.lineFrom(position);
    const hintTimes: number[] = [];
    const endingTimes: number[] = [];
    for (const [made, reached] of positionsAlong(position, line).slice(0, -1).entries()) {
      const log = line.slice(0, made).map(formatEntry);
      await timed(endingTimes, () => runSearch("checkEnding", viewOf(reached)));
      await timed(hintTimes, () => runSearch("hint", viewsWithUndoneCards(position, log)));
    }
    return { hintTimes, endingTimes };
  },
  async undo({ position }) {
    const hintTimes: number[] = [];
    const planner = {
      hint: (viewedLine: ViewedLine) => timed(hintTimes, () => runSearch("hint", viewedLine)),
    };
    return { ...(await followHints(planner, position)), hintTimes };
  },
  async solver({ position }) {
    const elapsed = stopwatch();
    const { verdict, lastWinnableLine } = await runSearch("analyse", { start: position, line: [] });
    return { verdict, line: lastWinnableLine.map(formatEntry), ms: elapsed() };
  },
  async rating({ position, deal }) {
    return {
      rating: await runSearch("rateDeal", { variant: position.variant.key, deal: Number(deal) }),
    };
  },
  async chance({ position, deal }, player) {
    const samples = [];
    for (const { view, ...rest } of samplesOf(player, position, Number(deal))) {
      const { end } = await runSearch("reviewGame", { start: view, log: [] });
      samples.push({ ...rest, chance: end });
    }
    return { samples };
  },
  ...REVIEW_TRIALS,
};

const [name = "", key] = process.argv.slice(2);
const trial = TRIALS[name];
if (!trial) throw new Error(`Name a trial (${Object.keys(TRIALS).join(", ")}) and a variant.`);
await answerEachLine(key, async (start) => ({
  deal: start.deal,
  ...(await trial(start, await loadAutoPlayer(start.position.variant.key))),
}));
