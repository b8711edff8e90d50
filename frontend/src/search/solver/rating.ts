/** How hard a deal is, by the catalogue's measure. docs/solver.md states it. */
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

export async function rateDeal(
  solver: Solver,
  start: Position,
  pause: YieldControl,
): Promise<Difficulty | null> {
  if (await isEasy(start)) return "easy";
  const { verdict } = await solver.solve(fullViewOf(start), [], FULL_BUDGET, pause);
  if (verdict !== "winnable") return null;
  let forgiven = 0;
  for (let seed = 0; seed < OPENINGS; seed++) {
    if (solver.winsEasily(fullViewOf(afterOpening(start, seed)), SHORT_SEARCH)) forgiven++;
  }
  return forgiven > OPENINGS / 2 ? "medium" : "hard";
}

export async function findDeal(
  solver: Solver,
  wanted: DealCriteria,
  pause: YieldControl,
): Promise<number> {
  const { variant, difficulty, from, step } = wanted;
  if (!Number.isInteger(step) || step % MAX_DEAL === 0) {
    throw new RangeError(`A step of ${step} never leads to another deal.`);
  }
  for (let deal = from; ; deal = ((deal - 1 + (step % MAX_DEAL) + MAX_DEAL) % MAX_DEAL) + 1) {
    const start = dealPosition(VARIANTS[variant], deal);
    // The solver, which is the slow part of a rating, has no say in what is easy.
    const isFound =
      difficulty === "easy"
        ? await isEasy(start)
        : (await rateDeal(solver, start, pause)) === difficulty;
    if (isFound) return deal;
    await pause();
  }
}

/** As `opening_moves` in the catalogue's rating.py. */
function openingMoves({ decks, children }: Variant): number {
  if (decks > 1) return 45;
  const buildsInSuit = children.every((cards, parent) =>
    cards.every((card) => suitOf(card) === suitOf(parent)),
  );
  return buildsInSuit ? 10 : 14;
}

function afterOpening(start: Position, seed: number): Position {
  const roll = seededRandom(seed);
  let position = start;
  for (let made = 0; made < openingMoves(start.variant); made++) {
    const moves = legalMoves(position).filter(({ kind }) => kind !== "fromFoundation");
    const move = moves.length > 0 && moves[roll(moves.length)];
    if (move) position = play(position, move);
  }
  return position;
}
