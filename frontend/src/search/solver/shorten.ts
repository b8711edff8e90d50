import type { Card } from "../../engine";
import type { Board } from "../core/board";
import { listSteps, MAX_STEPS, safeStep } from "../core/generate";
import { isSwapping } from "../core/outline";
import { HOME, loadOf, reversed, type Step, sourceOf, targetOf } from "../core/steps";
import type { View } from "../view";

/** A step by its cards, which keeps its sense when earlier steps change. */
interface Intent {
  readonly card: Card;
  readonly onto: Card | null;
}

const choices = new Int32Array(MAX_STEPS);

/**
 * Shortens a line by dropping one move at a time and playing on regardless. What comes of that must
 * still win or bare a column, meet no `barred` hash on the way, and end where `isGood`.
 */
export function shorten(
  board: Board,
  view: View,
  line: readonly Step[],
  barred: ReadonlySet<number>,
  isGood: () => boolean,
): Step[] {
  let best = [...line];
  for (let before = Infinity; best.length < before; ) {
    before = best.length;
    let intents = walk(board.load(view), best);
    for (let index = best.length - 1; index >= 0; index--) {
      board.apply(reversed(best[index] as Step));
      if (intents[index]?.onto === null) continue;
      const rest = replay(board, intents.slice(index + 1), barred, isGood);
      if (!rest || index + rest.length >= best.length) continue;
      best = [...best.slice(0, index), ...rest];
      intents = walk(board.load(view), best);
      board.load(view).play(best.slice(0, index));
    }
  }
  return best;
}

const walk = (board: Board, line: readonly Step[]): Intent[] =>
  line.map((step) => {
    const intent = { card: board.lifted(step), onto: board.landing(step) };
    board.apply(step);
    return intent;
  });

/** Plays those intents that can be played, and then puts the board back. */
function replay(
  board: Board,
  intents: readonly Intent[],
  barred: ReadonlySet<number>,
  isGood: () => boolean,
): Step[] | null {
  const made: Step[] = [];
  const met = new Set([board.hashLow]);
  /** Cards that were to go home, and that go as soon as they can. */
  const due = new Set<Card>();
  let next = 0;
  let hasArrived = false;
  while (!hasArrived) {
    let step = safeStep(board) || dueStep(board, due);
    while (step === 0 && next < intents.length) {
      const intent = intents[next++] as Intent;
      if (intent.onto === null) due.add(intent.card);
      step = intent.onto === null ? dueStep(board, due) : closestStep(board, intent);
    }
    if (step === 0) break;
    due.delete(board.lifted(step));
    board.apply(step);
    made.push(step);
    if (barred.has(board.hashLow) || met.has(board.hashLow)) break;
    met.add(board.hashLow);
    hasArrived = board.showing === 0 || board.isBared(sourceOf(step));
  }
  const isKept = hasArrived && isGood();
  for (const step of [...made].reverse()) board.apply(reversed(step));
  return isKept ? made : null;
}

function dueStep(board: Board, due: ReadonlySet<Card>): Step {
  if (due.size === 0) return 0;
  const steps = choices.subarray(0, listSteps(board, choices));
  return steps.find((step) => targetOf(step) === HOME && due.has(loadOf(step))) ?? 0;
}

/** The step intended, or else one that seats the card on another parent, or 0. */
function closestStep(board: Board, { card, onto }: Intent): Step {
  let other = 0;
  for (const step of choices.subarray(0, listSteps(board, choices))) {
    if (targetOf(step) === HOME || board.lifted(step) !== card) continue;
    if (board.landing(step) === onto) return step;
    if (!isSwapping(board, step)) other = step;
  }
  return other;
}
