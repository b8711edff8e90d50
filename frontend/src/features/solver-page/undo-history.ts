/**
 * The solver page's list of states for Undo and Redo, as pure functions. Unlike the usual undo list,
 * it does not forget the cards of undone states when the player goes on with something else.
 */
import { isSameState, type SolverPageState } from "./page-state";
import { isAskingForCard } from "./solution";

/** How many changes of the cards are kept. */
export const MAX_CARD_CHANGES = 600;
/** How many other steps, such as moves, are kept. However many are made, they push out no cards. */
export const MAX_OTHER_STEPS = 300;

export interface UndoHistory {
  /** Oldest first. There is at least one. */
  readonly states: readonly SolverPageState[];
  /** The index of the state that is shown. Redo leads to those after it. */
  readonly current: number;
}

export const currentState = ({ states, current }: UndoHistory): SolverPageState =>
  states[current] as SolverPageState;

/** The history after the player has done something that leads to `next`. */
export function recordAction(history: UndoHistory, next: SolverPageState): UndoHistory {
  const { states, current } = history;
  if (isSameState(currentState(history), next)) return history;
  // One edit that is undone and replaced by another was a slip, and nobody wants it back.
  const isCorrection =
    current === states.length - 2 &&
    [...states.slice(current), next].every(({ solution }) => solution === null);
  return append(isCorrection ? { states: states.slice(0, -1), current } : history, next);
}

/**
 * Makes `next` the newest state. Undone states whose cards are in no other state move to just before
 * the current one, so that Undo reaches them.
 */
export function append(history: UndoHistory, next: SolverPageState): UndoHistory {
  const { states, current } = history;
  const shown = currentState(history);
  if (isSameState(shown, next)) return history;
  const past = states.slice(0, current + 1);
  const keptCards = new Set([...past, next].map(({ cards }) => cards));
  const undone = states.slice(current + 1);
  const rescued = undone.filter(
    ({ cards }, index) => !keptCards.has(cards) && cards !== undone[index + 1]?.cards,
  );
  const before = rescued.length > 0 ? [...past, ...rescued, shown] : past;
  // A move and the naming of the card that it turns over are one step.
  const isQuestionReplaced = isAskingForCard(shown) && before.at(-2)?.cards === shown.cards;
  const all = withinLimits([...(isQuestionReplaced ? before.slice(0, -1) : before), next]);
  return { states: all, current: all.length - 1 };
}

/** Drops the oldest states of each kind that has more than its limit. */
function withinLimits(states: readonly SolverPageState[]): SolverPageState[] {
  const kept: SolverPageState[] = [];
  let [cardChanges, otherSteps] = [0, 0];
  for (const state of [...states].reverse()) {
    const hasSameCardsAsNext = state.cards === kept.at(-1)?.cards;
    if (hasSameCardsAsNext && ++otherSteps > MAX_OTHER_STEPS) continue;
    if (!hasSameCardsAsNext && ++cardChanges > MAX_CARD_CHANGES) break;
    kept.push(state);
  }
  return kept.reverse();
}
