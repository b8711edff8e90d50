/** The trials of the review that `measure.ts` makes for tests/bench/review.py. */
import {
  type Entry,
  formatEntry,
  hiddenCount,
  isWon,
  type Move,
  type Position,
  parseEntry,
  parseMove,
  play,
} from "../src/engine";
import { type Analysis, createSearchClient, isSettled, mergeAnalyses } from "../src/search";
import type { AutoPlayer } from "../src/search/hints/auto-player";
import { HintPlanner } from "../src/search/hints/planner";
import { FULL_PLAN_BUDGET } from "../src/search/hints/plans";
import { seededRandom } from "../src/search/random";
import { reshuffler } from "../src/search/review/reshuffle";
import { positionsAlong, viewOf } from "../src/search/view";
import { followHints } from "./follow-hints";
import type { ScriptInput } from "./input";
import { carelessLine, strayingLine, undoingLog, wanderingLine } from "./players";
import { brokenIdentities, ignoresUnseenCards, reviewOf } from "./review-checks";
import { stopwatch } from "./stopwatch";

export type Trial = (start: ScriptInput, player: AutoPlayer) => Promise<object>;

const FRESH_RESHUFFLES = 10;
const CARELESS_OPENING = 15;
/** One position in this many is played out, to check the chance that its row shows. */
const POSITIONS_PER_SAMPLE = 40;

const client = createSearchClient();
const planner = new HintPlanner();

/** The game of the input's "player": a percentage of straying, "careless" or "opening". */
function lineOf({ position, deal, rest }: ScriptInput, player: AutoPlayer): Move[] {
  const random = seededRandom(Number(deal));
  if (typeof rest.player === "number") return strayingLine(player, position, rest.player, random);
  const careless = carelessLine(position, random);
  if (rest.player === "careless") return careless;
  const opening = careless.slice(0, CARELESS_OPENING);
  return [...opening, ...player.lineFrom(opening.reduce(play, position))];
}

/** How much more often hints win after the better move than after the played one. */
function gainOnReshuffles(player: AutoPlayer, position: Position, better: Move, played: Move) {
  let gain = 0;
  for (const other of Array.from({ length: FRESH_RESHUFFLES }, reshuffler(viewOf(position)))) {
    const wins = (move: Move) => Number(player.wins(play(other, move), FULL_PLAN_BUDGET));
    gain += wins(better) - wins(played);
  }
  return gain / FRESH_RESHUFFLES;
}

async function checked(start: Position, log: readonly Entry[], seed: number) {
  const review = await reviewOf(start, log);
  const broken = brokenIdentities(start, log, review);
  const { rows } = review;
  const moveIndex = rows.length > 0 ? seededRandom(seed)(rows.length) : null;
  if (moveIndex !== null && !(await ignoresUnseenCards(start, log, review, moveIndex)))
    broken.push(`Move ${moveIndex + 1}: it depends on an unseen card`);
  const marks = rows.filter(({ mark }) => mark).length;
  return { broken, moves: rows.length, marks, hasUndo: log.includes("undo") };
}

export const REVIEW_TRIALS: Record<string, Trial> = {
  async hinted({ position, deal }) {
    const { log } = await followHints(planner, position);
    return checked(position, log.map(parseEntry), Number(deal));
  },
  undoing: ({ position, deal }) =>
    checked(position, undoingLog(position, seededRandom(Number(deal))), Number(deal)),

  async cost(input, player) {
    const { position: start, deal } = input;
    const line = lineOf(input, player);
    const elapsed = stopwatch();
    const review = await reviewOf(start, line);
    const ms = elapsed();
    const { rows, accuracy } = review;
    const positions = positionsAlong(start, line);
    const wins = (moves: number) =>
      Number(player.wins(positions[moves] as Position, FULL_PLAN_BUDGET));
    const random = seededRandom(-Number(deal));
    const samples = rows.flatMap(({ chance }, index) => {
      const isDrawn = random(POSITIONS_PER_SAMPLE) === 0;
      return isDrawn && hiddenCount(positions[index] as Position) > 0
        ? { chance, isWon: wins(index) }
        : [];
    });
    const marks = rows.flatMap(({ mark, better, loss }, index) => {
      if (!mark || !better) return [];
      const [position, played] = [positions[index] as Position, line[index] as Move];
      const gain = input.rest.checksMarks
        ? gainOnReshuffles(player, position, better.moves[0] as Move, played)
        : null;
      return { mark, loss, gain };
    });
    return {
      real: wins(0) - wins(line.length),
      loss: rows.reduce((sum, { loss }) => sum + loss, 0),
      fall: rows.reduce((sum, { chance, after }) => sum + chance - after, 0),
      broken: brokenIdentities(start, line, review),
      accuracy,
      samples,
      marks,
      ms,
    };
  },

  async length({ position, deal, rest }, player) {
    const line = wanderingLine(player, position, Number(rest.extra), seededRandom(Number(deal)));
    const elapsed = stopwatch();
    await reviewOf(position, line);
    return { moves: line.length, ms: elapsed() };
  },

  async losing(input, player) {
    const line = lineOf(input, player);
    const last = line.reduce(play, input.position);
    if (isWon(last)) return { analysis: null };
    const analysis = await client.analyse(input.position, line);
    return {
      line: line.map(formatEntry),
      analysis: { ...analysis, lastWinnableLine: analysis.lastWinnableLine.map(formatEntry) },
      isSettled: isSettled(analysis),
    };
  },

  /** The input has the game's "line", and the page's and perhaps the server's "analyses". */
  async lesson({ position, rest }) {
    type Printed = Omit<Analysis, "lastWinnableLine"> & { lastWinnableLine: string[] };
    const analysis = (rest.analyses as Printed[])
      .map((one): Analysis => ({ ...one, lastWinnableLine: one.lastWinnableLine.map(parseMove) }))
      .reduce(mergeAnalyses);
    const lesson = await client.findLesson(position, rest.line as string[], analysis);
    return "line" in lesson ? { ...lesson, line: lesson.line.map(formatEntry) } : lesson;
  },
};
