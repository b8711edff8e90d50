import type { VariantKey } from "../../engine";
import type { SearchBoard } from "../core/board";
import { SearchUnavailable } from "../errors";
import { BoardFeatures } from "./features";
import { ValueNetwork } from "./network";
import { tuningOf } from "./tuning";

/** Scores a plan by its length and by the board that it ends on, as a card is about to turn over. */
export type Evaluator = (board: SearchBoard, moves: number) => number;

export function createEvaluator(weights: readonly number[], moveCost: number): Evaluator {
  const network = ValueNetwork.fromStored(weights);
  const features = new BoardFeatures();
  return (board, moves) => network.logOdds(features.read(board)) - moveCost * moves;
}

export async function loadWeights(name: string): Promise<number[]> {
  try {
    return (await import(`./weights/${name}.json`)).default;
  } catch (cause) {
    throw new SearchUnavailable(cause);
  }
}

const judges = new Map<VariantKey, Evaluator>();

export async function loadEvaluator(variant: VariantKey): Promise<Evaluator> {
  const { weights, moveCost } = tuningOf(variant);
  const judge = judges.get(variant) ?? createEvaluator(await loadWeights(weights), moveCost);
  judges.set(variant, judge);
  return judge;
}
