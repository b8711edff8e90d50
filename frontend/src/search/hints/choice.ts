/**
 * Says why a hint is this move, when another card could take the same place or the card could go
 * elsewhere. Only the most tempting rival is named. This explains a choice, and never makes one.
 */
import {
  type Card,
  faceOf,
  fits,
  formatEntry,
  foundationFor,
  isSafe,
  isWon,
  legalMoves,
  type Move,
  movedCard,
  type Position,
} from "../../engine";
import type { PositionView } from "../view";
import type { HintChoice, RivalMove, RivalVerdict } from "./explanations";
import { explainStep } from "./step-reasons";
import {
  CardNamer,
  type LandingPlace,
  positionOfView,
  type TracedStep,
  topOf,
  tracePlan,
  traceStep,
  turnsCard,
  UNSEEN,
} from "./traced-plan";

/** Two plans whose estimated chances differ by less than this are called equal. */
const EQUAL_CHANCE = 0.01;

/** What the planner knows of the moves from the hint's position. */
export interface PlannerFindings {
  /** The best plan that the search found for each first move, best first. */
  readonly plans: readonly (readonly Move[])[];
  /** The estimated chance of winning after a plan. */
  chanceAfter(plan: readonly Move[]): number;
  isProvenLostAfter(moves: readonly Move[]): boolean;
}

/** A traced plan, which has at least one step. */
type Steps = readonly [TracedStep, ...TracedStep[]];

export function explainChoice(
  view: PositionView,
  moves: readonly Move[],
  findings: PlannerFindings,
): HintChoice | null {
  const [hinted, ...laterSteps] = tracePlan(positionOfView(view), moves);
  if (!hinted) return null;
  const rival = mostTempting(rivalsOf(hinted), findings);
  if (!rival) {
    const gaps = hinted.before.columns.filter(({ cards }) => cards.length === 0);
    return hinted.place === "gap" && gaps.length > 1 ? { kind: "any-gap" } : null;
  }
  // The choice is read after the step's reason, so it must call the cards by the same names.
  const namer = new CardNamer(hinted);
  explainStep(hinted, laterSteps, namer);
  return {
    kind: "rival",
    rival: nameRival(hinted, rival, namer),
    verdict: compare([hinted, ...laterSteps], rival, findings, namer),
  };
}

/** Lists the legal moves that put the hinted card elsewhere, or another card in its place. */
function rivalsOf(hinted: TracedStep): TracedStep[] {
  const { before, after, card, place } = hinted;
  // A safe card is best sent home at once, and it leaves room there for its second copy.
  if (place === "home" && isSafe(before, card)) return [];
  const wantsSamePlace = (rival: TracedStep) =>
    rival.place === place &&
    (place !== "home" || (faceOf(rival.card) === faceOf(card) && foundationFor(after, card) < 0));
  const onlyReordersColumns = (rival: TracedStep) => rival.left === "gap" && rival.place === "gap";
  return legalMoves(before)
    .filter((move) => move.kind !== "fromFoundation" || movedCard(before, move) === card)
    .map((move) => traceStep(before, move))
    .filter((rival) => (rival.card === card ? rival.place !== place : wantsSamePlace(rival)))
    .filter((rival) => !onlyReordersColumns(rival));
}

/** The rival with the best plan, or else one that moves a card which is not yet in sequence. */
function mostTempting(rivals: readonly TracedStep[], findings: PlannerFindings) {
  const withPlan = findings.plans.flatMap((plan) => rivals.filter((rival) => begins(plan, rival)));
  return withPlan[0] ?? rivals.find((rival) => !isAlreadyPlaced(rival)) ?? rivals[0];
}

const begins = ([first]: readonly Move[], { move }: TracedStep): boolean =>
  first !== undefined && formatEntry(first) === formatEntry(move);

const isAlreadyPlaced = (step: TracedStep): boolean =>
  typeof step.left === "number" &&
  !turnsCard(step) &&
  fits(step.before.variant, step.card, step.left);

function nameRival(hinted: TracedStep, rival: TracedStep, namer: CardNamer): RivalMove {
  const card = namer.name(rival.card);
  if (rival.card !== hinted.card) return { kind: "card", card };
  if (typeof rival.place !== "number") return { kind: rival.place, card };
  return { kind: "place", card, place: namer.name(rival.place) };
}

/** Says how the hinted plan compares with the rival move. */
function compare(
  plan: Steps,
  rival: TracedStep,
  findings: PlannerFindings,
  namer: CardNamer,
): RivalVerdict {
  const [hinted] = plan;
  const moves = plan.map(({ move }) => move);
  const isWin = plan.some(({ after }) => isWon(after));
  const swapped = rival.card === hinted.card ? withPlacesSwapped(plan, rival) : null;
  if (isWin && swapped) return { kind: "equal" };
  if (findings.isProvenLostAfter([rival.move]) && !findings.isProvenLostAfter(moves)) {
    return { kind: "loses" };
  }
  if (isWin) return useOfRival(plan, rival, namer) ?? { kind: "known-win" };

  const onlyHintTurns = turnsCard(hinted) && !turnsCard(rival);
  const searched =
    rival.left === UNSEEN ? [rival.move] : findings.plans.find((line) => begins(line, rival));
  const [best] = [searched, swapped]
    .flatMap((line) => (line ? [{ line, chance: findings.chanceAfter(line) }] : []))
    .sort((a, b) => b.chance - a.chance);
  if (!best) {
    if (onlyHintTurns) return { kind: "turns-nothing" };
    const isPlaced = rival.card !== hinted.card && isAlreadyPlaced(rival);
    return useOfRival(plan, rival, namer) ?? { kind: isPlaced ? "already-placed" : "no-plan" };
  }
  const lead = findings.chanceAfter(moves) - best.chance;
  if (lead >= EQUAL_CHANCE) return { kind: onlyHintTurns ? "turns-nothing" : "better-chance" };
  if (best.line.length > moves.length) return { kind: "shorter" };
  return { kind: lead > -EQUAL_CHANCE ? "equal" : "rival-scores-higher" };
}

/** What the rest of the plan does with the rival's card, or with its place. */
function useOfRival(
  [hinted, ...laterSteps]: Steps,
  rival: TracedStep,
  namer: CardNamer,
): RivalVerdict | null {
  if (rival.card !== hinted.card) {
    return laterSteps.some(({ card }) => card === rival.card) ? { kind: "moves-later" } : null;
  }
  if (rival.place === "home") return null;
  const use = laterSteps.find(
    (later) => takesPlaceOf(later, rival) || (later.card === rival.place && later.place === "home"),
  );
  if (!use || use.card === hinted.card) return null;
  return use.place === "home"
    ? { kind: "covers-home-card" }
    : { kind: "place-needed", wantedBy: namer.name(use.card) };
}

const takesPlaceOf = (later: TracedStep, rival: TracedStep): boolean =>
  later.place === rival.place &&
  (later.place !== "gap" || targetOf(later.move) === targetOf(rival.move));

const targetOf = (move: Move): number | null => (move.kind === "toFoundation" ? null : move.target);

/**
 * The plan, begun with the rival move instead. A later card that finds the rival's place taken goes
 * where the hinted card would have gone. Null if that plan is not legal, or has another ending.
 */
function withPlacesSwapped([hinted, ...laterSteps]: Steps, rival: TracedStep): Move[] | null {
  const moves = [rival.move];
  let last = rival;
  for (const { card, place } of laterSteps) {
    if (last.left === UNSEEN) return null;
    const move =
      moveTo(last.after, card, place) ??
      (place === rival.place ? moveTo(last.after, card, hinted.place) : undefined);
    if (!move) return null;
    moves.push(move);
    last = traceStep(last.after, move);
  }
  return last.left === UNSEEN || isWon(last.after) ? moves : null;
}

const moveTo = (position: Position, card: Card, place: LandingPlace): Move | undefined =>
  legalMoves(position).find(
    (move) =>
      movedCard(position, move) === card &&
      (move.kind === "toFoundation" ? "home" : topOf(position, move.target)) === place,
  );
