/**
 * The page's half of `make bench-hints`. Run as `measure.ts TRIAL VARIANT`, it makes that trial on
 * each deal on standard input and prints the raw results, which tests/bench/hints.py sums up.
 */
import { formatEntry, type Move, play } from "../src/engine";
import { createDispatcher } from "../src/search/dispatcher";
import { type AutoPlayer, loadAutoPlayer } from "../src/search/hints/auto-player";
import { FULL_PLAN_BUDGET } from "../src/search/hints/plans";
import { seededRandom } from "../src/search/random";
import { reshuffler } from "../src/search/review/reshuffle";
import {
  type PositionView,
  positionsAlong,
  type ViewedLine,
  viewOf,
  viewsAtTheTime,
  viewsWithUndoneCards,
} from "../src/search/view";
import { followHints } from "./follow-hints";
import { answerEachLine, type ScriptInput } from "./input";
import { carelessLine, samplesOf } from "./samples";

const FRESH_RESHUFFLES = 30;

const runSearch = createDispatcher();

/** CPU time, so that other work on the machine matters little. It includes V8's compiler threads. */
function stopwatch(): () => number {
  const began = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(began);
    return (user + system) / 1000;
  };
}

async function timed<T>(times: number[], work: () => Promise<T>): Promise<T> {
  const elapsed = stopwatch();
  const result = await work();
  times.push(elapsed());
  return result;
}

/** Times a review, and checks each mistake that it marks on reshuffles that it did not use. */
async function reviewed({ position }: ScriptInput, line: Move[], player: AutoPlayer) {
  const viewedLine = viewsAtTheTime(position, line);
  const elapsed = stopwatch();
  let graphMs: number | undefined;
  const { moves } = await runSearch("review", viewedLine, {
    onProgress({ phase }) {
      if (phase !== "graph") graphMs ??= elapsed();
    },
  });
  const marksMs = elapsed();
  const gains = moves.flatMap(({ mark, better }, index) => {
    if (mark !== "mistake") return [];
    const reshuffle = reshuffler(viewedLine.views[index] as PositionView, "fresh");
    let gain = 0;
    for (const other of Array.from({ length: FRESH_RESHUFFLES }, reshuffle)) {
      const wins = (move?: Move) =>
        Number(player.wins(play(other, move as Move), FULL_PLAN_BUDGET));
      gain += wins(better[0]) - wins(line[index]);
    }
    return [gain / FRESH_RESHUFFLES];
  });
  const slips = moves.filter(({ mark }) => mark === "slip").length;
  return { graphMs, marksMs, gains, slips, whys: moves.flatMap(({ why }) => why?.kind ?? []) };
}

const TRIALS: Record<string, (start: ScriptInput, player: AutoPlayer) => Promise<object>> = {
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
    const samples = samplesOf(player, position, Number(deal));
    return {
      samples: samples.map(({ view, ...rest }) => ({
        ...rest,
        chance: player.assess(view).chance,
      })),
    };
  },
  hinted: (start, player) => reviewed(start, player.lineFrom(start.position), player),
  careless: (start, player) =>
    reviewed(start, carelessLine(start.position, seededRandom(Number(start.deal))), player),
};

const [name = "", key] = process.argv.slice(2);
const trial = TRIALS[name];
if (!trial) throw new Error(`Name a trial (${Object.keys(TRIALS).join(", ")}) and a variant.`);
await answerEachLine(key, async (start) => ({
  deal: start.deal,
  ...(await trial(start, await loadAutoPlayer(start.position.variant.key))),
}));
