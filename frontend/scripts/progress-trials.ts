/**
 * The page's half of `make bench-progress`. Run as `progress-trials.ts VARIANT GAMES TRIALS`, it
 * has two straying players play that many games each, and prints how often Statistics would call
 * one better or worse than the other, or than themselves.
 */
import {
  dealPosition,
  formatEntry,
  isVariantKey,
  legalMoves,
  VARIANTS,
  type VariantKey,
} from "../src/engine";
import {
  answerOf,
  comparePeriods,
  GAMES_PER_PERIOD,
  PROGRESS_MEASURES,
  periodsOf,
} from "../src/features/stats/comparison";
import { type AnalysedGame, toAnalysedGame } from "../src/game/review-figures";
import { loadAutoPlayer } from "../src/search/hints/auto-player";
import { type RandomInt, seededRandom } from "../src/search/random";
import { replayLog, summarise } from "../src/sync/core/record";
import type { SavedGame } from "../src/sync/library";
import { strayingLine } from "./players";
import { reviewOf } from "./review-checks";

/** Both players take from 2 to 6 seconds a move, at a pace that is drawn anew for each game. */
const FASTEST_MOVE_MS = 2000;
const PACE_RANGE_MS = 4000;

const analyses = new Map<SavedGame, AnalysedGame>();
let lastDeal = 0;

/** No deal is played twice, since a real player's two periods have different deals too. */
async function playGames(variant: VariantKey, percent: number, count: number) {
  const player = await loadAutoPlayer(variant);
  const games: SavedGame[] = [];
  while (games.length < count) {
    const deal = ++lastDeal;
    const start = dealPosition(VARIANTS[variant], deal);
    if (legalMoves(start).length === 0) continue;
    const random = seededRandom(deal);
    const line = strayingLine(player, start, percent, random);
    const spec = { variant, deal, kind: "random", date: null } as const;
    const log = line.map(formatEntry);
    const summary = summarise(replayLog(spec, log));
    const game: SavedGame = {
      ...spec,
      id: String(deal),
      continues: null,
      startedAt: deal,
      playedAt: deal,
      elapsedMs: line.length * (FASTEST_MOVE_MS + random(PACE_RANGE_MS)),
      log,
      summary: summary.status === "playing" ? { ...summary, status: "resigned" } : summary,
    };
    analyses.set(game, toAnalysedGame(await reviewOf(start, line)));
    games.push(game);
  }
  return games;
}

/** Draws one period from each list, and never the same game twice. */
function drawHistory(lists: readonly (readonly SavedGame[])[], random: RandomInt): SavedGame[] {
  const drawn = new Set<SavedGame>();
  lists.forEach((games, period) => {
    while (drawn.size < (period + 1) * GAMES_PER_PERIOD) {
      drawn.add(games[random(games.length)] as SavedGame);
    }
  });
  return [...drawn];
}

/** Counts each answer, such as "better", and each measure's verdict, such as "accuracy better". */
function countVerdicts(earlier: SavedGame[], recent: SavedGame[], trials: number) {
  const random = seededRandom(1);
  const counts: Record<string, number> = {};
  for (let trial = 0; trial < trials; trial++) {
    const comparison = comparePeriods(periodsOf(drawHistory([earlier, recent], random)), analyses);
    const verdicts = PROGRESS_MEASURES.map((name) => `${name} ${comparison[name].change}`);
    for (const key of [answerOf(comparison), ...verdicts]) counts[key] = (counts[key] ?? 0) + 1;
  }
  return counts;
}

const [variant, ...numbers] = process.argv.slice(2);
const [games = 0, trials = 0] = numbers.map(Number);
if (!isVariantKey(variant) || !(games >= 2 * GAMES_PER_PERIOD && trials > 0))
  throw new Error("Name a variant, a number of games from 60 up, and a number of trials.");
const careful = await playGames(variant, 10, games);
const careless = await playGames(variant, 25, games);
console.log(
  JSON.stringify({
    improved: countVerdicts(careless, careful, trials),
    unchanged: {
      10: countVerdicts(careful, careful, trials),
      25: countVerdicts(careless, careless, trials),
    },
    withoutAccuracy: [...analyses.values()].filter(({ accuracy }) => accuracy === null).length,
  }),
);
