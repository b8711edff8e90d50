import type { VariantKey } from "../../engine";
import stored from "./tuning.json";

/** All that the searches know of a game, beyond its rules. `make train-hints` writes it. */
export interface Tuning {
  /** The name of a file in weights/. */
  readonly weights: string;
  /** What a move costs a plan, in log-odds: a move not yet made is a choice kept open. */
  readonly moveCost: number;
  /** A factor for each of `termsOf`. */
  readonly calibration: readonly number[];
}

const games: Partial<Record<VariantKey, Tuning>> = stored.games;

export function tuningOf(variant: VariantKey): Tuning {
  const tuning = games[variant];
  if (!tuning)
    throw new Error(`${variant} has no hints yet. Run: make train-hints ARGS=${variant}`);
  return tuning;
}
