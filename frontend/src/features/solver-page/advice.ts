/** What the searches say of a position: a verdict if every card is known, and else a plan. */
import { type InputBoard, isFullyKnown, positionOf } from "../../boards";
import type { Move } from "../../engine";
import { searches } from "../../game/searches";
import { rememberSolvedPosition } from "../../game/shownDeals";
import { analyse } from "../can-i-still-win";

export interface PositionAdvice {
  readonly kind: "winnable" | "unwinnable" | "unknown" | "plan" | "no plan";
  /** A win, or a plan that ends as a card turns over. */
  readonly moves: readonly Move[];
  /** Of winning by such plans, from 0 to 1. */
  readonly chance?: number;
}

export async function adviceOn(board: InputBoard, signal: AbortSignal): Promise<PositionAdvice> {
  const position = positionOf(board);
  if (isFullyKnown(board)) {
    const { verdict, lastWinnableLine } = await analyse(position, [], { signal });
    if (!signal.aborted) rememberSolvedPosition(position);
    return { kind: verdict, moves: lastWinnableLine };
  }
  // These two are told only the face-up cards, so the stand-ins for the others cannot sway them.
  const [counsel, { end }] = await Promise.all([
    searches.hint(position, []),
    searches.review(position, [], () => {}, signal),
  ]);
  if (counsel.kind === "plans")
    return { kind: "plan", moves: counsel.plans[0]?.moves ?? [], chance: end };
  return { kind: counsel.kind === "none" && counsel.proven ? "unwinnable" : "no plan", moves: [] };
}
