/** Where the arrow keys lead. */
import type { Position } from "../engine";
import { isFoundation, pilesOf, type Spot, topOf } from "./piles";

export const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"] as const;
export type Arrow = (typeof ARROWS)[number];

export const FIRST_COLUMN: Spot = { pile: 0, index: Number.POSITIVE_INFINITY };

/** The nearest spot that can take focus: a face-up card, or an empty slot. */
export function settle(position: Position, spot: Spot): Spot {
  // The spot may date from a game with more piles.
  const { pile, index } = spot.pile < pilesOf(position).length ? spot : FIRST_COLUMN;
  const top = topOf(position, pile);
  if (isFoundation(position, pile)) return top;
  return { pile, index: Math.min(top.index, Math.max(index, position.columns[pile]?.down ?? 0)) };
}

/** Left and right go round the piles' top cards, foundations included; up and down go along one. */
export function step(position: Position, spot: Spot, arrow: Arrow): Spot {
  const count = pilesOf(position).length;
  const by = direction(arrow);
  const along =
    (arrow === "ArrowUp" || arrow === "ArrowDown") && !isFoundation(position, spot.pile);
  return along
    ? settle(position, { pile: spot.pile, index: spot.index + by })
    : topOf(position, (spot.pile + by + count) % count);
}

export const direction = (arrow: Arrow): number =>
  arrow === "ArrowLeft" || arrow === "ArrowUp" ? -1 : 1;
