/** Loads a game's network, and wraps it as the function that scores plans. */
import type { VariantKey } from "../../engine";
import type { SearchBoard } from "../core/board";
import { SearchUnavailable } from "../errors";
import { BoardFeatures } from "./features";
import { ValueNetwork } from "./network";
import { tuningOf } from "./tuning";

/** Scores a plan by the board that it ends on and by its number of moves. Higher is better. */
export type Evaluator = (board: SearchBoard, moves: number) => number;

export function createEvaluator(weights: readonly number[], moveCost: number): Evaluator {
  const network = ValueNetwork.fromStored(weights);
  const features = new BoardFeatures();
  return (board, moves) => network.logOdds(features.read(board)) - moveCost * moves;
}

/**
 * The build puts the weights inside the worker's script. When a search runs on the page's own
 * thread instead, they are a separate download, which can fail.
 */
export async function loadWeights(name: string): Promise<number[]> {
  try {
    return (await import(`./weights/${name}.json`)).default;
  } catch (cause) {
    throw new SearchUnavailable(cause);
  }
}

const evaluators = new Map<VariantKey, Evaluator>();

export async function loadEvaluator(variant: VariantKey): Promise<Evaluator> {
  const { weights, moveCost } = tuningOf(variant);
  const evaluator =
    evaluators.get(variant) ?? createEvaluator(await loadWeights(weights), moveCost);
  evaluators.set(variant, evaluator);
  return evaluator;
}
