/**
 * Rates how hard a deal is. The page and `yukon catalogue` both use this.
 *
 * A deal is easy if hints alone win it. Otherwise it is played from several random openings: it is
 * medium if a short search still wins after most of them, and hard if not.
 *
 * A deal that the page found carries its rating in its number, so ratings must never change.
 */
import {
  dealPosition,
  legalMoves,
  MAX_DEAL,
  type Position,
  play,
  suitOf,
  VARIANTS,
  type Variant,
} from "../../engine";
import { loadAutoPlayer } from "../hints/auto-player";
import { FULL_PLAN_BUDGET } from "../hints/plans";
import type { DealCriteria } from "../protocol";
import { seededRandom } from "../random";
import type { Difficulty } from "../results";
import type { YieldControl } from "../time-slicing";
import { fullViewOf } from "../view";
import { FULL_BUDGET, type Solver } from "./solver";

const OPENINGS = 7;
const SHORT_SEARCH = 2000;

const isEasy = async (start: Position): Promise<boolean> =>
  (await loadAutoPlayer(start.variant.key)).wins(start, FULL_PLAN_BUDGET);

/** Returns null if the deal is not found to be winnable. */
export async function rateDeal(
  solver: Solver,
  start: Position,
  yieldControl: YieldControl,
): Promise<Difficulty | null> {
  if (await isEasy(start)) return "easy";
  const { verdict } = await solver.solve(fullViewOf(start), [], FULL_BUDGET, yieldControl);
  return verdict === "winnable" ? mediumOrHard(solver, start) : null;
}

/** Rates a deal that is already proven winnable, perhaps by the server's stronger solver. */
export async function rateWinnableDeal(solver: Solver, start: Position): Promise<Difficulty> {
  return (await isEasy(start)) ? "easy" : mediumOrHard(solver, start);
}

function mediumOrHard(solver: Solver, start: Position): Difficulty {
  let wins = 0;
  for (let seed = 0; seed < OPENINGS; seed++) {
    if (solver.winsEasily(fullViewOf(afterOpening(start, seed)), SHORT_SEARCH)) wins++;
  }
  return wins > OPENINGS / 2 ? "medium" : "hard";
}

/** The first deal of the wanted difficulty among `from`, `from + step`, and so on. */
export async function findDeal(
  solver: Solver,
  criteria: DealCriteria,
  yieldControl: YieldControl,
): Promise<number> {
  const { variant, difficulty, from, step } = criteria;
  if (!Number.isInteger(step) || step % MAX_DEAL === 0) {
    throw new RangeError(`A step of ${step} never leads to another deal.`);
  }
  for (let deal = from; ; deal = nextDeal(deal, step)) {
    const start = dealPosition(VARIANTS[variant], deal);
    // Whether a deal is easy does not depend on the solver, which is the slow part of a rating.
    const isFound =
      difficulty === "easy"
        ? await isEasy(start)
        : (await rateDeal(solver, start, yieldControl)) === difficulty;
    if (isFound) return deal;
    await yieldControl();
  }
}

/** Adds `step`, which may be negative, and wraps around within 1 to `MAX_DEAL`. */
const nextDeal = (deal: number, step: number): number =>
  ((deal - 1 + (step % MAX_DEAL) + MAX_DEAL) % MAX_DEAL) + 1;

/**
 * How many moves a random opening has. It has fewer where cards have fewer parents, because a
 * mistake loses such a game sooner.
 */
function openingMoves({ decks, children }: Variant): number {
  if (decks > 1) return 45;
  const buildsInSuit = children.every((cards, parent) =>
    cards.every((card) => suitOf(card) === suitOf(parent)),
  );
  return buildsInSuit ? 10 : 14;
}

function afterOpening(start: Position, seed: number): Position {
  const random = seededRandom(seed);
  let position = start;
  for (let made = 0; made < openingMoves(start.variant); made++) {
    const moves = legalMoves(position).filter(({ kind }) => kind !== "fromFoundation");
    const move = moves.length > 0 && moves[random(moves.length)];
    if (move) position = play(position, move);
  }
  return position;
}
