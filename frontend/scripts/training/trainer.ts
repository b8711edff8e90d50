// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
/** Gradient descent for the network, with a replay buffer of recent positions. */
import { logistic } from "../../src/search/evaluation/chance";
import { type BoardFeatures, INPUTS } from "../../src/search/evaluation/features";
import { OUTPUT_ROW, type ValueNetwork, WEIGHTS, WIDTH } from "../../src/search/evaluation/network";

const BUFFER_SIZE = 150_000;
const BATCH = 128;
const WEIGHT_DECAY = 0.02;

/** A position's inputs that are not zero, and their values. */
export interface TrainingSample {
  readonly active: BoardFeatures["active"];
  readonly amounts: Float32Array;
}

export function sampleOf({ active, count, values }: BoardFeatures): TrainingSample {
  const inputs = active.slice(0, count);
  const amounts = new Float32Array(count);
  for (let index = 0; index < count; index++) amounts[index] = values[inputs[index]!]!;
  return { active: inputs, amounts };
}

/** Minimises the cross-entropy of the network's predictions, with the AdamW optimiser. */
export class Trainer {
  /** A running average of the weights, which plays better than their latest values. */
  readonly average: Float64Array;
  private readonly buffer: { sample: TrainingSample; target: number }[] = [];
  private added = 0;
  private readonly values = new Float32Array(INPUTS);
  private readonly gradient = new Float64Array(WEIGHTS);
  private readonly momentum = new Float64Array(WEIGHTS);
  private readonly variance = new Float64Array(WEIGHTS);
  private readonly errors = new Float64Array(WIDTH);
  private updates = 0;

  constructor(
    private readonly network: ValueNetwork,
    private readonly random: () => number,
  ) {
    this.average = network.weights.slice();
  }

  /**
   * Adds a position and its target to the buffer. Once the buffer holds enough, it trains on a
   * random batch often enough that each position is used `reuse` times on average.
   */
  addSample(sample: TrainingSample, target: number, rate: number, reuse: number): void {
    this.buffer[this.added++ % BUFFER_SIZE] = { sample, target };
    if (this.added < 20 * BATCH || this.added % (BATCH / reuse) !== 0) return;
    for (let count = 0; count < BATCH; count++) {
      const drawn = this.buffer[Math.floor(this.random() * this.buffer.length)]!;
      this.addGradient(drawn.sample, drawn.target);
    }
    this.update(rate);
  }

  private addGradient({ active, amounts }: TrainingSample, target: number): void {
    const { network, values, gradient, errors } = this;
    const count = active.length;
    for (let index = 0; index < count; index++) values[active[index]!] = amounts[index]!;
    const error = logistic(network.logOdds({ active, count, values })) - target;
    for (let unit = 0; unit < WIDTH; unit++) {
      const output = network.units[unit]!;
      gradient[OUTPUT_ROW + unit]! += error * output;
      errors[unit] = unit === 0 || output > 0 ? error * network.weights[OUTPUT_ROW + unit]! : 0;
    }
    for (let index = 0; index < count; index++) {
      const row = active[index]! * WIDTH;
      const amount = amounts[index]!;
      for (let unit = 0; unit < WIDTH; unit++) gradient[row + unit]! += amount * errors[unit]!;
    }
  }

  private update(rate: number): void {
    const { gradient, momentum, variance, average } = this;
    const { weights } = this.network;
    const correction = Math.sqrt(1 - 0.999 ** ++this.updates);
    const blend = Math.max(0.001, 1 / this.updates);
    for (let at = 0; at < WEIGHTS; at++) {
      // The small constant keeps the moments of unused inputs from decaying into slow subnormals.
      const slope = gradient[at]! + 1e-12;
      momentum[at] = 0.9 * momentum[at]! + 0.1 * slope;
      variance[at] = 0.999 * variance[at]! + 0.001 * slope * slope;
      const step = (correction * momentum[at]!) / (Math.sqrt(variance[at]!) + 1e-4);
      weights[at]! -= rate * (step + WEIGHT_DECAY * weights[at]!);
      average[at]! += blend * (weights[at]! - average[at]!);
    }
    gradient.fill(0);
  }
}
