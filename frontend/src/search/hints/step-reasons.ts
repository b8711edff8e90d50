/** Says what each step of a plan is for, by finding the first later step that depends on it. */
import { type Card, faceOf, isSafe, isWon, type Move, rankOf, suitOf } from "../../engine";
import type { PositionView } from "../view";
import type { StepReason } from "./explanations";
import {
  CardNamer,
  columnOf,
  positionOfView,
  type TracedStep,
  tracePlan,
  turnsCard,
  UNSEEN,
} from "./traced-plan";

/** One reason for each move of a plan that starts from `view`. */
export function explainSteps(view: PositionView, moves: readonly Move[]): StepReason[] {
  const plan = tracePlan(positionOfView(view), moves);
  return plan.map((step, index) => explainStep(step, plan.slice(index + 1), new CardNamer(step)));
}

/** Explains a step by the first later step that depends on it, or else by its own effect. */
export function explainStep(
  step: TracedStep,
  laterSteps: readonly TracedStep[],
  namer: CardNamer,
): StepReason {
  if (step.left === UNSEEN) return { kind: "turns", card: namer.name(step.card) };
  if (isWon(step.after)) return { kind: "wins" };
  for (const later of laterSteps) {
    // Once the card is back where it was, nothing can depend on its having left.
    if (later.card === step.card && landsWhereItLeft(step, later)) break;
    const reason = useOfWhatWasLeft(step, later, namer) ?? useOfWhatWasMoved(step, later, namer);
    if (reason) return reason;
  }
  return effectOf(step, namer);
}

/** Whether `later` lands on the card, or in the very column, that `step` left free. */
function landsWhereItLeft({ move, left }: TracedStep, later: TracedStep): boolean {
  if (later.place !== left) return false;
  return (
    left !== "gap" ||
    ("source" in move && "target" in later.move && later.move.target === move.source)
  );
}

/** How `later` uses the card that `step` uncovered, or the column that it emptied. */
function useOfWhatWasLeft(
  step: TracedStep,
  later: TracedStep,
  namer: CardNamer,
): StepReason | null {
  const { left } = step;
  if (left === "home") return null;
  if (landsWhereItLeft(step, later)) {
    return left === "gap"
      ? { kind: "empties-for", wantedBy: namer.name(later.card) }
      : { kind: "uncovers-place", card: namer.name(left), wantedBy: namer.name(later.card) };
  }
  if (later.card !== left) return null;
  if (later.place === "home") return { kind: "uncovers-for-home", card: namer.name(left) };
  // A face-up card can move with others on top of it, so only a face-down one had to be uncovered.
  return turnsCard(step) ? { kind: "turns-again", card: namer.name(left) } : null;
}

/** How `later` uses the cards that `step` moved, in their new place. */
function useOfWhatWasMoved(
  step: TracedStep,
  later: TracedStep,
  namer: CardNamer,
): StepReason | null {
  const { card } = step;
  if (step.place === "home") {
    if (later.place !== "home" || !isNextInSuit(card, later.card)) return null;
    if (hasSecondFoundationFor(later)) return null;
    return { kind: "home-for-next", card: namer.name(card), next: namer.name(later.card) };
  }
  if (step.left === "home") {
    if (later.place === card) {
      return { kind: "back-as-place", card: namer.name(card), wantedBy: namer.name(later.card) };
    }
    if (later.left !== "home" || !isNextInSuit(later.card, card)) return null;
    return { kind: "back-for-next", card: namer.name(card), next: namer.name(later.card) };
  }
  const { place } = later;
  if (step.left === "gap" || typeof place !== "number") return null;
  const wasCarried = columnOf(step.before, place) !== columnOf(step.after, place);
  // Without the step, `place` would still lie above the card that was left.
  const wouldShareColumn =
    later.left !== "home" &&
    columnOf(later.before, step.left) === columnOf(later.before, later.card);
  if (!wasCarried || !wouldShareColumn) return null;
  return { kind: "carries", card: namer.name(place), wantedBy: namer.name(later.card) };
}

const isNextInSuit = (card: Card, next: Card): boolean => faceOf(next) === faceOf(card) + 4;

/** With two decks: whether both foundations of its suit would take the card that the step moves. */
const hasSecondFoundationFor = ({ before, card }: TracedStep): boolean =>
  before.foundations.filter(
    (pile, index) =>
      Math.floor(index / before.variant.decks) === suitOf(card) && pile.length === rankOf(card) - 1,
  ).length > 1;

/** What a step does in itself, for when no later step depends on it. */
function effectOf({ before, card, place, left }: TracedStep, namer: CardNamer): StepReason {
  if (place === "home") {
    return { kind: isSafe(before, card) ? "home-safely" : "only-home", card: namer.name(card) };
  }
  if (left === "home") return { kind: "only-back", card: namer.name(card) };
  return left === "gap"
    ? { kind: "only-empties" }
    : { kind: "only-uncovers", card: namer.name(left) };
}
