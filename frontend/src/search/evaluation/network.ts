// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
import { type BoardFeatures, INPUTS } from "./features";

/** How many hidden units the network has. */
export const WIDTH = 16;
/** The weights are a row of `WIDTH` for each input, and then a row for the output. */
export const OUTPUT_ROW = INPUTS * WIDTH;
export const WEIGHTS = OUTPUT_ROW + WIDTH;
/** Weights are stored as whole multiples of this. */
export const WEIGHT_UNIT = 1 / 256;

/** A neural network with one hidden layer. Its first unit is linear, and the others are ReLUs. */
export class ValueNetwork {
  /** The hidden units as the last call of `logOdds` left them. */
  readonly units = new Float64Array(WIDTH);

  constructor(readonly weights: Float64Array) {}

  static fromStored(stored: readonly number[]): ValueNetwork {
    return new ValueNetwork(Float64Array.from(stored, (weight) => weight * WEIGHT_UNIT));
  }

  /** The log-odds of winning by hints alone from the position that has these features. */
  logOdds({ active, count, values }: Pick<BoardFeatures, "active" | "count" | "values">): number {
    const { weights, units } = this;
    // This sums four units at a time, because local variables stay in registers and an array's
    // items do not.
    for (let unit = 0; unit < WIDTH; unit += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let index = 0; index < count; index++) {
        const input = active[index]!;
        const value = values[input]!;
        const at = input * WIDTH + unit;
        a += value * weights[at]!;
        b += value * weights[at + 1]!;
        c += value * weights[at + 2]!;
        d += value * weights[at + 3]!;
      }
      units[unit] = unit === 0 ? a : Math.max(0, a);
      units[unit + 1] = Math.max(0, b);
      units[unit + 2] = Math.max(0, c);
      units[unit + 3] = Math.max(0, d);
    }
    let sum = 0;
    for (let unit = 0; unit < WIDTH; unit++) sum += units[unit]! * weights[OUTPUT_ROW + unit]!;
    return sum;
  }
}
