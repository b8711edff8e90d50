import type { VariantKey } from "../../engine";
import stored from "./tuning.json";

/** What the searches need for a game besides its rules. `make train-hints` writes it. */
export interface Tuning {
  /** The name of a file in weights/. */
  readonly weights: string;
  /** What each move costs a plan, in log-odds. Shorter plans keep more choices open. */
  readonly moveCost: number;
  /** A factor for each of the `calibrationTerms` in chance.ts. */
  readonly calibration: readonly number[];
  /** The factors of `costOf` in review/judge.ts. */
  readonly costFactors: readonly number[];
}

const games: Partial<Record<VariantKey, Tuning>> = stored.games;

export function tuningOf(variant: VariantKey): Tuning {
  const tuning = games[variant];
  if (!tuning)
    throw new Error(`${variant} has no hints yet. Run: make train-hints ARGS=${variant}`);
  return tuning;
}
