/**
 * Answers "Am I getting better?" by comparing the player's latest games with those before them.
 * docs/statistics.md explains the method, and `make bench-progress` measures how often it is right.
 */
import type { VariantKey } from "../../engine";
import type { AnalysedGame } from "../../game/review-figures";
import { isCleanWin, isTimedWin } from "../../game/statistics";
import type { SavedGame } from "../../sync/library";

export const GAMES_PER_PERIOD = 30;
/** A player with fewer than 60 games gets two shorter periods, from this many games in all. */
export const FEWEST_GAMES_TO_COMPARE = 20;
/** A measure gets a verdict only if each period has this many games that it applies to. */
const FEWEST_VALUES = 5;
/** Following hints is quick, so a win with more of them says nothing about the player's own pace. */
export const MOST_HINTS_IN_TIMED_WIN = 5;
/** Only this many of the latest games decide which variant the player plays most. */
const GAMES_FOR_FAVOURITE = 200;

/** `games` are in the order of `countedGames`. A tie goes to the variant that was started last. */
export function mostPlayedVariant(games: readonly SavedGame[]): VariantKey | undefined {
  const counts = new Map<VariantKey, number>();
  for (const { variant } of games.slice(-GAMES_FOR_FAVOURITE).reverse()) {
    counts.set(variant, (counts.get(variant) ?? 0) + 1);
  }
  return [...counts].sort(([, one], [, other]) => other - one)[0]?.[0];
}

export interface ComparedPeriods {
  /** As long as `recent`, or empty if there are too few games to compare. */
  readonly earlier: readonly SavedGame[];
  readonly recent: readonly SavedGame[];
}

/**
 * `games` are of one variant, in the order of `countedGames`. The last is left out while it is
 * unfinished. Any other unfinished game counts as not won, or leaving bad games would look like skill.
 */
export function periodsOf(games: readonly SavedGame[]): ComparedPeriods {
  const end = games.length - Number(games.at(-1)?.summary.status === "playing");
  if (end < FEWEST_GAMES_TO_COMPARE) return { earlier: [], recent: games.slice(0, end) };
  const length = Math.min(GAMES_PER_PERIOD, Math.floor(end / 2));
  return {
    earlier: games.slice(end - 2 * length, end - length),
    recent: games.slice(end - length, end),
  };
}

export const PROGRESS_MEASURES = ["accuracy", "mistakes", "wins", "time"] as const;
export type ProgressMeasure = (typeof PROGRESS_MEASURES)[number];

interface MeasureRule {
  /** The game's value, or null if the measure does not apply to it. */
  readonly valueFor: (game: SavedGame, analysed: AnalysedGame | undefined) => number | null;
  readonly isHigherBetter: boolean;
  /** How many standard errors apart the two periods must be. */
  readonly threshold: number;
  /** A smaller difference might not show in the rounded figures, so it gets no verdict. */
  readonly smallestDifference: number;
}

// Each measure is one more way for luck to look like a change, so the four share one allowance for
// false verdicts: 8 in 100. Accuracy shows a real change soonest, and gets the largest part.
const EXCEEDED_5_TIMES_IN_100 = 1.96;
const EXCEEDED_ONCE_IN_100 = 2.58;

const RULES: Readonly<Record<ProgressMeasure, MeasureRule>> = {
  accuracy: {
    valueFor: (_, analysed) => analysed?.accuracy ?? null,
    isHigherBetter: true,
    threshold: EXCEEDED_5_TIMES_IN_100,
    smallestDifference: 1,
  },
  mistakes: {
    // A game with no accuracy was played by hints or was over at once. Its lack of mistakes says
    // nothing about the player.
    valueFor: (_, analysed) =>
      analysed && analysed.accuracy !== null ? analysed.mistakeCount : null,
    isHigherBetter: false,
    threshold: EXCEEDED_ONCE_IN_100,
    smallestDifference: 0.01,
  },
  wins: {
    valueFor: (game) => Number(isCleanWin(game)),
    isHigherBetter: true,
    threshold: EXCEEDED_ONCE_IN_100,
    smallestDifference: 0,
  },
  time: {
    valueFor: (game) =>
      isTimedWin(game) && game.summary.hints <= MOST_HINTS_IN_TIMED_WIN ? game.elapsedMs : null,
    isHigherBetter: false,
    threshold: EXCEEDED_ONCE_IN_100,
    smallestDifference: 1000,
  },
};

export interface MeasureComparison {
  /** Each period's mean, or null if the measure applies to none of its games. */
  readonly earlier: number | null;
  readonly recent: number | null;
  /** "unclear" means that luck could explain the difference. */
  readonly change: "better" | "worse" | "unclear" | "too few games";
}

export type ProgressComparison = Readonly<Record<ProgressMeasure, MeasureComparison>>;

/** A game that `analyses` lacks is left out of accuracy and mistakes. */
export function comparePeriods(
  periods: ComparedPeriods,
  analyses: ReadonlyMap<SavedGame, AnalysedGame>,
): ProgressComparison {
  const compare = (rule: MeasureRule): MeasureComparison => {
    const valuesOf = (games: readonly SavedGame[]) =>
      games.flatMap((game) => rule.valueFor(game, analyses.get(game)) ?? []);
    const [earlier, recent] = [valuesOf(periods.earlier), valuesOf(periods.recent)];
    return {
      earlier: earlier.length > 0 ? mean(earlier) : null,
      recent: recent.length > 0 ? mean(recent) : null,
      change: changeBetween(earlier, recent, rule),
    };
  };
  return {
    accuracy: compare(RULES.accuracy),
    mistakes: compare(RULES.mistakes),
    wins: compare(RULES.wins),
    time: compare(RULES.time),
  };
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * A permutation test, in its normal approximation. If the player has not changed, any game could as
 * well have fallen in the other period, and the standard error is that of all such shuffles. One
 * freak game widens it as much as it moves a mean, so one game alone never brings a verdict.
 */
function changeBetween(
  earlier: readonly number[],
  recent: readonly number[],
  rule: MeasureRule,
): MeasureComparison["change"] {
  if (Math.min(earlier.length, recent.length) < FEWEST_VALUES) return "too few games";
  const all = [...earlier, ...recent];
  const overallMean = mean(all);
  const sumOfSquares = all.reduce((sum, value) => sum + (value - overallMean) ** 2, 0);
  const variance = sumOfSquares / (all.length - 1);
  const standardError = Math.sqrt(variance * (1 / earlier.length + 1 / recent.length));
  const rise = mean(recent) - mean(earlier);
  const isBeyondChance = Math.abs(rise) > rule.threshold * standardError;
  if (!isBeyondChance || Math.abs(rise) < rule.smallestDifference) return "unclear";
  return rise > 0 === rule.isHigherBetter ? "better" : "worse";
}

export type ProgressAnswer = "better" | "worse" | "mixed" | "unclear";

export function answerOf(comparison: ProgressComparison): ProgressAnswer {
  const changes = PROGRESS_MEASURES.map((measure) => comparison[measure].change);
  if (changes.includes("better")) return changes.includes("worse") ? "mixed" : "better";
  return changes.includes("worse") ? "worse" : "unclear";
}
