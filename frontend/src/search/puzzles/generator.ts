/** Makes the puzzle that a seed stands for. docs/puzzles.md describes the method. */
import { dealPosition, MAX_DEAL, play, VARIANTS } from "../../engine";
import { SearchBoard } from "../core/board";
import { type SearchStep, toMove } from "../core/steps";
import { type RandomInt, seededRandom } from "../random";
import type { YieldControl } from "../time-slicing";
import { fullViewOf } from "../view";
import { lengthen } from "./lengthen";
import { type DealtLine, type PlannedGame, type PlanSpan, playDeal } from "./played-positions";
import { isWorthSolving } from "./quality";
import { MAX_PUZZLE_MOVES, type PuzzleSpec, type TurnPuzzle } from "./results";
import { findShortestLines } from "./shortest-lines";

/** This many deals are played in the hope of a puzzle, before any position is lengthened. */
const DEALS_BEFORE_LENGTHENING = 60;
/** Only a position before one of a game's first plans is lengthened: it has more untouched cards. */
const EARLY_PLANS = 8;

const board = new SearchBoard();

export async function makePuzzle(
  spec: PuzzleSpec,
  yieldControl: YieldControl,
): Promise<TurnPuzzle> {
  const { start, moves } = await playToPuzzle(spec, yieldControl);
  const position = { ...moves.reduce(play, start), score: 0 };
  const [line = []] = answersOf({ start, moves }, spec.moves);
  return { position, line: line.map(toMove) };
}

/** The game that ends at the puzzle's position. */
export async function playToPuzzle(
  { variant, seed, moves: length }: PuzzleSpec,
  yieldControl: YieldControl,
): Promise<DealtLine> {
  if (!Number.isInteger(length) || length < 1 || length > MAX_PUZZLE_MOVES) {
    throw new RangeError(`A puzzle has 1 to ${MAX_PUZZLE_MOVES} moves, not ${length}.`);
  }
  const random = seededRandom(seed);
  for (let deals = 1; ; deals++) {
    const game = playDeal(dealPosition(VARIANTS[variant], 1 + random(MAX_DEAL)), random);
    const found = findPuzzleIn(game, length);
    if (found) return found;
    const mayLengthen = deals > DEALS_BEFORE_LENGTHENING && game.plans.length > 0;
    const lengthened = mayLengthen && lengthen(beforeEarlyPlan(game, random), length, random);
    if (lengthened) return lengthened;
    await yieldControl();
  }
}

/** The end of a shortest line is itself a shortest line, so a longer plan holds a puzzle too. */
const findPuzzleIn = (game: PlannedGame, length: number): DealtLine | undefined =>
  game.plans
    .filter((plan) => plan.length >= length)
    .map(({ end }) => ({ start: game.start, moves: game.moves.slice(0, end - length) }))
    .findLast((candidate) => isWorthSolving(board, answersOf(candidate, length)));

function beforeEarlyPlan({ start, moves, plans }: PlannedGame, random: RandomInt): DealtLine {
  const { end, length } = plans[random(Math.min(plans.length, EARLY_PLANS))] as PlanSpan;
  return { start, moves: moves.slice(0, end - length) };
}

/** Loads the position at the game's end into `board`, and returns its shortest lines. */
function answersOf({ start, moves }: DealtLine, length: number): readonly SearchStep[][] {
  const result = findShortestLines(board.load(fullViewOf(moves.reduce(play, start))), length);
  if (result.kind !== "found") throw new Error("A puzzle's position has no answer.");
  return result.lines;
}
