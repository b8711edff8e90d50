import type { VariantKey } from "../../engine";
import type { Board } from "../core/board";
import { Features } from "./features";
import { Network } from "./network";
import { tuningOf } from "./tuning";

/** Scores a plan by its length and by the board that it ends on, as a card is about to turn over. */
export type Judge = (board: Board, moves: number) => number;

export function judgeOf(weights: readonly number[], moveCost: number): Judge {
  const network = Network.fromStored(weights);
  const features = new Features();
  return (board, moves) => network.logOdds(features.read(board)) - moveCost * moves;
}

export const loadWeights = async (name: string): Promise<number[]> =>
  (await import(`./weights/${name}.json`)).default;

const judges = new Map<VariantKey, Judge>();

export async function loadJudge(variant: VariantKey): Promise<Judge> {
  const { weights, moveCost } = tuningOf(variant);
  const judge = judges.get(variant) ?? judgeOf(await loadWeights(weights), moveCost);
  judges.set(variant, judge);
  return judge;
}
