/**
 * Replays a plan with the engine, so that each card can be followed from step to step. The cards
 * come from a view, so no explanation can depend on one that the player has not seen.
 */
import {
  type Card,
  copySide,
  faceOf,
  type Move,
  makeCard,
  movedCard,
  type Position,
  play,
} from "../../engine";
import { type PositionView, variantOfView } from "../view";
import type { NamedCard } from "./explanations";

/** Stands for every card that has never been seen. */
export const UNSEEN: Card = -1;

/** Where a move puts its card: on another card, in an empty column or on a foundation. */
export type LandingPlace = Card | "gap" | "home";

export interface TracedStep {
  readonly move: Move;
  readonly before: Position;
  readonly after: Position;
  /** The card that is picked up. */
  readonly card: Card;
  readonly place: LandingPlace;
  /** What `card` lay on. */
  readonly left: LandingPlace;
}

/** A position with the view's cards, in which the two copies of a card have different numbers. */
export function positionOfView(view: PositionView): Position {
  const variant = variantOfView(view);
  const used = new Set<Card>();
  const numbered = (face: Card): Card => {
    const card = used.has(face) ? face + 52 : face;
    used.add(card);
    return card;
  };
  const foundations = view.foundations.map((height, pile) =>
    Array.from({ length: height }, (_, index) =>
      numbered(makeCard(index + 1, Math.floor(pile / variant.decks))),
    ),
  );
  const columns = view.columns.map(({ down, known, up }) => ({
    cards: [...Array<Card>(down).fill(UNSEEN), ...[...known, ...up].map(numbered)],
    down: down + known.length,
  }));
  return { variant, columns, foundations, score: 0 };
}

export const topOf = ({ columns }: Position, column: number): Card | "gap" =>
  columns[column]?.cards.at(-1) ?? "gap";

/** The column that holds a card, or -1 if it is on a foundation. */
export const columnOf = ({ columns }: Position, card: Card): number =>
  columns.findIndex(({ cards }) => cards.includes(card));

export function traceStep(before: Position, move: Move): TracedStep {
  const after = play(before, move);
  return {
    move,
    before,
    after,
    card: movedCard(before, move),
    place: move.kind === "toFoundation" ? "home" : topOf(before, move.target),
    left: move.kind === "fromFoundation" ? "home" : topOf(after, move.source),
  };
}

export function tracePlan(start: Position, moves: readonly Move[]): TracedStep[] {
  const steps: TracedStep[] = [];
  for (const move of moves) steps.push(traceStep(steps.at(-1)?.after ?? start, move));
  return steps;
}

/** Whether the step turns a card over, seen before or not. */
export const turnsCard = ({ move, before, after }: TracedStep): boolean =>
  move.kind !== "fromFoundation" &&
  before.columns[move.source]?.down !== after.columns[move.source]?.down;

/** Names the cards in what is said of one step, so that two copies are never confused. */
export class CardNamer {
  private readonly names = new Map<Card, NamedCard>();

  constructor(private readonly step: TracedStep) {
    // The hint highlights these two, so they need no more than their names.
    for (const card of [step.card, step.place]) {
      if (typeof card === "number") this.names.set(card, { card: faceOf(card), copy: null });
    }
  }

  name(card: Card): NamedCard {
    const name = this.names.get(card) ?? { card: faceOf(card), copy: this.copyOf(card) };
    this.names.set(card, name);
    return name;
  }

  private copyOf(card: Card): NamedCard["copy"] {
    const { before, left } = this.step;
    if ([...this.names.values()].some((name) => name.card === faceOf(card))) return "other";
    const column = columnOf(before, card);
    // There is no doubt about the card that lies directly under the one that moves.
    if (card === left || column < 0) return null;
    return copySide(before, column, Number(before.columns[column]?.cards.indexOf(card)));
  }
}
