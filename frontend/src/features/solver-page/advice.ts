/** Asks the searches about a position: for a verdict if every card is known, else for a plan. */
import { type InputBoard, isFullyKnown, positionOf } from "../../boards";
import type { Move } from "../../engine";
import { searches } from "../../game/searches";
import { rememberSolvedPosition } from "../../game/shown-deals";
import { analyse } from "../can-i-still-win";

export interface PositionAdvice {
  readonly kind: "winnable" | "unwinnable" | "unknown" | "plan" | "no plan";
  /** A win, or a plan that ends as a card turns over. */
  readonly moves: readonly Move[];
  /** The estimated chance of winning, from 0 to 1. Only a plan has one. */
  readonly chance?: number;
}

export async function adviceOn(board: InputBoard, signal: AbortSignal): Promise<PositionAdvice> {
  const position = positionOf(board);
  if (isFullyKnown(board)) {
    const { verdict, lastWinnableLine } = await analyse(position, [], { signal });
    if (!signal.aborted) rememberSolvedPosition(position);
    return { kind: verdict, moves: lastWinnableLine };
  }
  // Hints and reviews see only the face-up cards, so it does not matter which cards
  // `positionOf` has put in the unknown slots.
  const [hint, { end }] = await Promise.all([
    searches.hint(position, []),
    searches.reviewGame(position, [], { signal }),
  ]);
  if (hint.kind === "plans")
    return { kind: "plan", moves: hint.plans[0]?.moves ?? [], chance: end };
  return { kind: hint.kind === "none" && hint.proven ? "unwinnable" : "no plan", moves: [] };
}
