/** A game's accuracy: how much of its odds of winning the player kept at each real choice. */
import type { SearchBoard } from "../core/board";
import { listSteps, MAX_STEPS } from "../core/move-generation";
import { logOddsOf } from "../evaluation/chance";
import { clampEstimate } from "./estimator";
import type { ReviewRow } from "./results";

/** With a chance this near to 0 or 1, the game is as good as decided. */
const DECIDED_WITHIN = 0.01;
const FEWEST_CHOICES = 5;
/**
 * A move that costs this many log-odds scores 1/e. The number is small, so that nearly any loss
 * scores badly. How often a player loses something tells players apart far better than how much
 * they lose, which is mostly a matter of the deal.
 */
const COST_SCALE = 0.02;
/** How much of the game's largest loss is taken off the mean score. */
const WORST_LOSS_WEIGHT = 0.25;

const steps = new Int32Array(MAX_STEPS);

/** Whether the game is still undecided, and there is more than one move to choose from. */
export const isRealChoice = (board: SearchBoard, chance: number): boolean =>
  chance >= DECIDED_WITHIN && chance <= 1 - DECIDED_WITHIN && listSteps(board, steps) > 1;

/**
 * Each choice scores from 0 to 1 by its cost in log-odds, so that it is judged alike on a good deal
 * and on a bad one. The mean score is then cut for the player's largest loss, so that throwing a
 * game away shows among many good moves. Returns null if there are too few choices.
 */
export function accuracyOf(rows: readonly ReviewRow[]): number | null {
  const choices = rows.filter(({ isChoice }) => isChoice);
  if (choices.length < FEWEST_CHOICES) return null;
  let sum = 0;
  for (const { chance, after, loss } of choices) {
    const cost = loss > 0 ? logOddsOf(chance) - logOddsOf(clampEstimate(after)) : 0;
    sum += Math.exp(-cost / COST_SCALE);
  }
  const worstLoss = rows
    .filter(({ better, isHelped }) => better && !isHelped)
    .reduce((worst, { loss }) => Math.max(worst, loss), 0);
  return Math.round(((100 * sum) / choices.length) * (1 - WORST_LOSS_WEIGHT * worstLoss));
}
