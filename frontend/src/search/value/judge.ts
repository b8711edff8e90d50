import type { VariantKey } from "../../engine";
import type { Board } from "../core/board";
import { Features } from "./features";
import { Network, WEIGHT_UNIT } from "./network";
import { TUNING } from "./tuning";

/** Scores a plan by its length and by the board that it ends on, as a card is about to turn over. */
export type Judge = (board: Board, moves: number) => number;

const judges = new Map<VariantKey, Judge>();

export async function loadJudge(variant: VariantKey): Promise<Judge> {
  const known = judges.get(variant);
  if (known) return known;
  const { weights, moveCost } = TUNING[variant];
  const { default: stored } = await weights();
  const network = new Network(Float64Array.from(stored, (weight) => weight * WEIGHT_UNIT));
  const features = new Features();
  const judge: Judge = (board, moves) => network.logOdds(features.read(board)) - moveCost * moves;
  judges.set(variant, judge);
  return judge;
}
