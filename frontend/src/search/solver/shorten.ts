import type { Card } from "../../engine";
import { isSwap } from "../core/abstract-position";
import type { SearchBoard } from "../core/board";
import { listSteps, MAX_STEPS, safeStep } from "../core/move-generation";
import { HOME, payloadOf, reversed, type SearchStep, sourceOf, targetOf } from "../core/steps";
import type { PositionView } from "../view";

/** A step by its cards, which keeps its sense when earlier steps change. */
interface CardMove {
  readonly card: Card;
  readonly onto: Card | null;
}

const choices = new Int32Array(MAX_STEPS);

/**
 * Shortens a line by dropping one move at a time and playing on regardless. What comes of that must
 * still win or bare a column, meet no `barred` hash on the way, and end where `isGood`.
 */
export function shorten(
  board: SearchBoard,
  view: PositionView,
  line: readonly SearchStep[],
  barred: ReadonlySet<number>,
  isGood: () => boolean,
): SearchStep[] {
  let best = [...line];
  for (let before = Infinity; best.length < before; ) {
    before = best.length;
    let intents = toCardMoves(board.load(view), best);
    for (let index = best.length - 1; index >= 0; index--) {
      board.apply(reversed(best[index] as SearchStep));
      if (intents[index]?.onto === null) continue;
      const rest = replay(board, intents.slice(index + 1), barred, isGood);
      if (!rest || index + rest.length >= best.length) continue;
      best = [...best.slice(0, index), ...rest];
      intents = toCardMoves(board.load(view), best);
      board.load(view).play(best.slice(0, index));
    }
  }
  return best;
}

const toCardMoves = (board: SearchBoard, line: readonly SearchStep[]): CardMove[] =>
  line.map((step) => {
    const intent = { card: board.movedCard(step), onto: board.landingPlace(step) };
    board.apply(step);
    return intent;
  });

/** Plays those intents that can be played, and then puts the board back. */
function replay(
  board: SearchBoard,
  intents: readonly CardMove[],
  barred: ReadonlySet<number>,
  isGood: () => boolean,
): SearchStep[] | null {
  const made: SearchStep[] = [];
  const met = new Set([board.hashLow]);
  /** Cards that were to go home, and that go as soon as they can. */
  const due = new Set<Card>();
  let next = 0;
  let hasArrived = false;
  while (!hasArrived) {
    let step = safeStep(board) || dueStep(board, due);
    while (step === 0 && next < intents.length) {
      const intent = intents[next++] as CardMove;
      if (intent.onto === null) due.add(intent.card);
      step = intent.onto === null ? dueStep(board, due) : closestStep(board, intent);
    }
    if (step === 0) break;
    due.delete(board.movedCard(step));
    board.apply(step);
    made.push(step);
    if (barred.has(board.hashLow) || met.has(board.hashLow)) break;
    met.add(board.hashLow);
    hasArrived = board.knownCount === 0 || board.exposesUnseen(sourceOf(step));
  }
  const isKept = hasArrived && isGood();
  for (const step of [...made].reverse()) board.apply(reversed(step));
  return isKept ? made : null;
}

function dueStep(board: SearchBoard, due: ReadonlySet<Card>): SearchStep {
  if (due.size === 0) return 0;
  const steps = choices.subarray(0, listSteps(board, choices));
  return steps.find((step) => targetOf(step) === HOME && due.has(payloadOf(step))) ?? 0;
}

/** The step intended, or else one that seats the card on another parent, or 0. */
function closestStep(board: SearchBoard, { card, onto }: CardMove): SearchStep {
  let other = 0;
  for (const step of choices.subarray(0, listSteps(board, choices))) {
    if (targetOf(step) === HOME || board.movedCard(step) !== card) continue;
    if (board.landingPlace(step) === onto) return step;
    if (!isSwap(board, step)) other = step;
  }
  return other;
}
