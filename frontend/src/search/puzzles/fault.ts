/**
 * Says why a move is wrong in a puzzle. It makes the move, then follows the answer card by card, and
 * reports the first of the answer's moves that has become impossible.
 */
import { faceOf, legalMoves, type Move, type Position } from "../../engine";
import {
  columnOf,
  type LandingPlace,
  type TracedStep,
  tracePlan,
  traceStep,
} from "../hints/traced-plan";
import type { PuzzleFault } from "./results";

/** `answer` is a shortest line from `position`, and no line as short begins with `move`. */
export function findPuzzleFault(
  position: Position,
  move: Move,
  answer: readonly Move[],
): PuzzleFault {
  const wrong = traceStep(position, move);
  const plan = tracePlan(position, answer);
  let current = wrong.after;
  for (const step of plan) {
    if (isAlreadyMade(step, current)) continue;
    const repeated = repeat(step, current);
    if (!repeated) return obstacle(wrong, step, current);
    current = repeated.after;
  }
  const { card, left } = wrong;
  if (plan.some((step) => step.card === card)) return { kind: "wrong-place", card };
  const wantedBy = (plan.at(-1) as TracedStep).card;
  if (typeof left === "number") return { kind: "only-uncovers", card: left, wantedBy };
  return { kind: "no-help", card, wantedBy };
}

/** With two decks, either copy of a card is the same place. */
const isSamePlace = (one: LandingPlace, other: LandingPlace): boolean =>
  typeof one === "number" && typeof other === "number"
    ? faceOf(one) === faceOf(other)
    : one === other;

/** Whether the step's card is already where the step puts it, or home and so out of the way. */
function isAlreadyMade({ card, place, left }: TracedStep, position: Position): boolean {
  const cards = position.columns[columnOf(position, card)]?.cards;
  if (!cards) return left !== "home";
  return (cards[cards.indexOf(card) - 1] ?? "gap") === place;
}

/** The move that takes the step's card to the step's place in another position, if it is legal. */
function repeat({ card, place }: TracedStep, position: Position): TracedStep | undefined {
  const steps = legalMoves(position)
    .map((move) => traceStep(position, move))
    .filter((step) => step.card === card && isSamePlace(step.place, place));
  return steps.find((step) => step.place === place) ?? steps[0];
}

/** What `wrong` did that keeps `step` from being made in `position`. */
function obstacle(wrong: TracedStep, step: TracedStep, position: Position): PuzzleFault {
  const { card: wantedBy, place } = step;
  if (place === "home" && isSamePlace(wrong.place, wantedBy)) {
    return { kind: "covers-home-card", card: wantedBy };
  }
  if (place === "gap" && wrong.place === "gap") return { kind: "fills-gap", wantedBy };
  if (typeof place === "number") {
    if (isSamePlace(wrong.place, place)) return { kind: "covers-place", card: place, wantedBy };
    if (wrong.place === "home" && wrong.card === place) {
      return { kind: "sends-place-home", card: place, wantedBy };
    }
    const column = columnOf(position, place);
    if (column >= 0 && column === columnOf(position, wantedBy)) {
      return { kind: "same-column", card: place, wantedBy };
    }
  }
  return { kind: "blocks", wantedBy };
}
