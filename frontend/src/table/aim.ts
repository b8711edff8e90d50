/** What a pointer means, worked out from the layout alone. */
import type { Position } from "../engine";
import type { Box, Layout, Point } from "./layout";
import { isFoundation, type Play, type Spot, sameSpot, topOf } from "./piles";

/** The height that a finger can be expected to hit. */
const FINGER = 24;
/** How far from a column's centre a drop still lands on it, in columns. */
const REACH = 0.75;

export const within = ({ x, y }: Point, box: Box): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

export function boxOf({ piles, card }: Layout, { pile, index }: Spot): Box {
  const { x = 0, y = 0, tops = [] } = piles[pile] ?? {};
  return { x, y: tops[index] ?? y, ...card };
}

/** The card or empty slot at `point`. The gaps between piles belong to the nearer one. */
export function spotAt(layout: Layout, point: Point): Spot | null {
  const { card, pitch } = layout;
  const pile = layout.piles.findIndex(({ x, y, tops }) =>
    within(point, {
      x: x - (pitch - card.width) / 2,
      y: y - 1,
      width: pitch,
      height: (tops.at(-1) ?? y) - y + card.height + 2,
    }),
  );
  const { tops, y } = layout.piles[pile] ?? {};
  if (!tops || y === undefined) return null;
  // Cards are drawn on whole device pixels, up to half a pixel from their exact place.
  return { pile, index: tops.findLastIndex((top) => top <= Math.max(y, point.y + 0.5)) };
}

/** A finger just off the thin strip of a card that can move, on one that cannot, meant the first. */
export function forgive(layout: Layout, plays: readonly Play[], spot: Spot, point: Point): Spot {
  const strip = layout.piles[spot.pile]?.strip ?? FINGER;
  const slack = Math.max(0, Math.min((FINGER - strip) / 2, strip / 3));
  const nearby = [-slack, slack].map((dy) => spotAt(layout, { x: point.x, y: point.y + dy }));
  return (
    [spot, ...nearby].find((near) => near && plays.some(({ from }) => sameSpot(from, near))) ?? spot
  );
}

/** A card in the air: where the pointer is, and the card's own centre. Players aim with either. */
export interface Flight {
  readonly pointer: Point;
  readonly centre: Point;
  /** How far the table is scrolled. */
  readonly scrolled: number;
}

/** Which of a card's plays a drop makes. A column takes it along its whole length. */
export function dropChoice(
  position: Position,
  layout: Layout,
  plays: readonly Play[],
  flight: Flight,
): Play | undefined {
  const { pointer, centre, scrolled } = flight;
  const home = plays.find(({ to }) => isFoundation(position, to));
  // Foundations that have scrolled away still take a card at the place where they were.
  const zone = { ...layout.home, height: layout.home.height + scrolled };
  if (home && (within(pointer, zone) || within(centre, zone))) return home;
  if (within(pointer, layout.home)) return undefined;
  const distance = (pile: number) => {
    if (isFoundation(position, pile)) return Number.POSITIVE_INFINITY;
    const middle = boxOf(layout, topOf(position, pile)).x + layout.card.width / 2;
    return Math.min(Math.abs(pointer.x - middle), Math.abs(centre.x - middle));
  };
  return plays
    .filter(({ from, to }) => distance(to) < Math.min(layout.pitch * REACH, distance(from.pile)))
    .sort((a, b) => distance(a.to) - distance(b.to))[0];
}
