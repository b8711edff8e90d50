import type { VariantKey } from "../../engine";
import stored from "./tuning.json";

/** How much of the fall in the estimate that a move seems to cause is real. */
export interface CostShares {
  /** For a move that turns over an unseen card. The best plan can mostly still follow it. */
  readonly turning: number;
  /** For any other move: with as many cards unseen as at the deal, and with none. */
  readonly early: number;
  readonly late: number;
}

/** What the searches need for a game besides its rules. `make train-hints` writes it. */
export interface Tuning {
  /** The name of a file in weights/. */
  readonly weights: string;
  /** What each move costs a plan, in log-odds. Shorter plans keep more choices open. */
  readonly moveCost: number;
  /** A factor for each of the `calibrationTerms` in chance.ts. */
  readonly calibration: readonly number[];
  readonly costShares: CostShares;
}

const games: Partial<Record<VariantKey, Tuning>> = stored.games;

export function tuningOf(variant: VariantKey): Tuning {
  const tuning = games[variant];
  if (!tuning)
    throw new Error(`${variant} has no hints yet. Run: make train-hints ARGS=${variant}`);
  return tuning;
}

/** For `make train-hints`, whose later steps build on what its earlier ones have fitted. */
export function setTuning(variant: VariantKey, tuning: Tuning): void {
  games[variant] = tuning;
}
