/** Where each arrow key moves the keyboard cursor. */
import type { Position } from "../engine";
import { isFoundation, pilesOf, type Spot, topOf } from "./piles";

export const ARROW_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"] as const;
export type ArrowKey = (typeof ARROW_KEYS)[number];

/** The top card of the first column, however long that is. */
export const FIRST_COLUMN: Spot = { pile: 0, index: Number.POSITIVE_INFINITY };

/** The nearest spot that can take focus: a face-up card, or an empty slot. */
export function nearestFocusableSpot(position: Position, spot: Spot): Spot {
  // The spot may date from a game with more piles.
  const { pile, index } = spot.pile < pilesOf(position).length ? spot : FIRST_COLUMN;
  const top = topOf(position, pile);
  if (isFoundation(position, pile)) return top;
  return { pile, index: Math.min(top.index, Math.max(index, position.columns[pile]?.down ?? 0)) };
}

/**
 * Left and Right cycle through the piles' top cards, foundations included. Up and Down move along a
 * column, and on a foundation they act as Left and Right.
 */
export function spotAfterArrow(position: Position, spot: Spot, arrow: ArrowKey): Spot {
  const count = pilesOf(position).length;
  const step = direction(arrow);
  const isAlongColumn =
    (arrow === "ArrowUp" || arrow === "ArrowDown") && !isFoundation(position, spot.pile);
  return isAlongColumn
    ? nearestFocusableSpot(position, { pile: spot.pile, index: spot.index + step })
    : topOf(position, (spot.pile + step + count) % count);
}

export const direction = (arrow: ArrowKey): number =>
  arrow === "ArrowLeft" || arrow === "ArrowUp" ? -1 : 1;
