import type { VariantKey } from "../../engine";
import type { Board } from "../core/board";
import { Features } from "./features";
import { Network, WEIGHT_UNIT } from "./network";

/** Scores a plan by its length and by the board that it ends on, as a card is about to turn over. */
export type Judge = (board: Board, moves: number) => number;

/** What a move costs a plan, in log-odds: a move not yet made is a choice kept open. */
export const MOVE_COSTS: Record<VariantKey, number> = { yukon: 0.1, russian: 0.03, double: 0.2 };

const STORED: Record<VariantKey, () => Promise<{ default: number[] }>> = {
  yukon: () => import("./weights/yukon.json"),
  russian: () => import("./weights/russian.json"),
  // Training on Double Yukon itself won no more games than these weights do.
  double: () => import("./weights/yukon.json"),
};

const judges = new Map<VariantKey, Judge>();

export async function loadJudge(variant: VariantKey): Promise<Judge> {
  const known = judges.get(variant);
  if (known) return known;
  const { default: stored } = await STORED[variant]();
  const network = new Network(Float64Array.from(stored, (weight) => weight * WEIGHT_UNIT));
  const features = new Features();
  const judge: Judge = (board, moves) =>
    network.logOdds(features.read(board)) - MOVE_COSTS[variant] * moves;
  judges.set(variant, judge);
  return judge;
}
