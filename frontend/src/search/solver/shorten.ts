/**
 * Shortens a line by trial: drop one move, replay the later moves as far as they still apply, and
 * keep the result if it is shorter and still reaches the goal.
 */
import type { Card } from "../../engine";
import { isSwap } from "../core/abstract-position";
import type { SearchBoard } from "../core/board";
import { listSteps, MAX_STEPS, safeStep } from "../core/move-generation";
import { HOME, payloadOf, reversed, type SearchStep, sourceOf, targetOf } from "../core/steps";
import type { PositionView } from "../view";

/**
 * A step described by its cards, not its columns, so that it still applies when earlier steps
 * change. `onto` is null for a foundation.
 */
interface CardMove {
  readonly card: Card;
  readonly onto: Card | null;
}

const choices = new Int32Array(MAX_STEPS);

/**
 * The result still wins or turns over an unseen card, passes through no position whose hash is in
 * `avoided`, and ends in a position for which `isGood` holds.
 */
export function shorten(
  board: SearchBoard,
  view: PositionView,
  line: readonly SearchStep[],
  avoided: ReadonlySet<number>,
  isGood: () => boolean,
): SearchStep[] {
  let best = [...line];
  for (let before = Infinity; best.length < before; ) {
    before = best.length;
    let cardMoves = toCardMoves(board.load(view), best);
    for (let index = best.length - 1; index >= 0; index--) {
      board.apply(reversed(best[index] as SearchStep));
      if (cardMoves[index]?.onto === null) continue; // a move home is never dropped
      const rest = replay(board, cardMoves.slice(index + 1), avoided, isGood);
      if (!rest || index + rest.length >= best.length) continue;
      best = [...best.slice(0, index), ...rest];
      cardMoves = toCardMoves(board.load(view), best);
      board.load(view).play(best.slice(0, index));
    }
  }
  return best;
}

/** Plays the line on the board, and leaves the board at its end. */
const toCardMoves = (board: SearchBoard, line: readonly SearchStep[]): CardMove[] =>
  line.map((step) => {
    const cardMove = { card: board.movedCard(step), onto: board.landingPlace(step) };
    board.apply(step);
    return cardMove;
  });

/**
 * Plays the moves, skipping any that is impossible, and then restores the board. Returns the steps
 * made if they reached the goal, and otherwise null.
 */
function replay(
  board: SearchBoard,
  cardMoves: readonly CardMove[],
  avoided: ReadonlySet<number>,
  isGood: () => boolean,
): SearchStep[] | null {
  const made: SearchStep[] = [];
  const visited = new Set([board.hashLow]);
  /** Cards that the original line has sent home by now. They go as soon as they can. */
  const due = new Set<Card>();
  let next = 0;
  let reachedGoal = false;
  while (!reachedGoal) {
    let step = safeStep(board) || dueStep(board, due);
    while (step === 0 && next < cardMoves.length) {
      const cardMove = cardMoves[next++] as CardMove;
      if (cardMove.onto === null) due.add(cardMove.card);
      step = cardMove.onto === null ? dueStep(board, due) : closestStep(board, cardMove);
    }
    if (step === 0) break;
    due.delete(board.movedCard(step));
    board.apply(step);
    made.push(step);
    if (avoided.has(board.hashLow) || visited.has(board.hashLow)) break;
    visited.add(board.hashLow);
    reachedGoal = board.knownCount === 0 || board.exposesUnseen(sourceOf(step));
  }
  const isKept = reachedGoal && isGood();
  for (const step of [...made].reverse()) board.apply(reversed(step));
  return isKept ? made : null;
}

/** A step that sends a card in `due` home, or 0. */
function dueStep(board: SearchBoard, due: ReadonlySet<Card>): SearchStep {
  if (due.size === 0) return 0;
  const steps = choices.subarray(0, listSteps(board, choices));
  return steps.find((step) => targetOf(step) === HOME && due.has(payloadOf(step))) ?? 0;
}

/** The step that makes this move, or else one that builds the card on another parent, or 0. */
function closestStep(board: SearchBoard, { card, onto }: CardMove): SearchStep {
  let other = 0;
  for (const step of choices.subarray(0, listSteps(board, choices))) {
    if (targetOf(step) === HOME || board.movedCard(step) !== card) continue;
    if (board.landingPlace(step) === onto) return step;
    if (!isSwap(board, step)) other = step;
  }
  return other;
}
