/** Which card a pointer is on and where a drag would drop, worked out from the layout alone. */
import type { Position } from "../engine";
import type { Box, Layout, Point } from "./layout";
import { isFoundation, type Spot, sameSpot, type TableMove, topOf } from "./piles";

/** The height of the smallest target that a finger hits reliably, in CSS pixels. */
const FINGER_HEIGHT = 24;
/** How far from a column's centre a drop still lands on it, as a share of the column spacing. */
const DROP_REACH = 0.75;

export const containsPoint = ({ x, y }: Point, box: Box): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

export function cardBox({ piles, card }: Layout, { pile, index }: Spot): Box {
  const { x = 0, y = 0, tops = [] } = piles[pile] ?? {};
  return { x, y: tops[index] ?? y, ...card };
}

/** The card or empty slot at `point`. The space between two piles belongs to the nearer pile. */
export function spotAt(layout: Layout, point: Point): Spot | null {
  const { card, columnSpacing } = layout;
  const pile = layout.piles.findIndex(({ x, y, tops }) =>
    containsPoint(point, {
      x: x - (columnSpacing - card.width) / 2,
      y: y - 1,
      width: columnSpacing,
      height: (tops.at(-1) ?? y) - y + card.height + 2,
    }),
  );
  const { tops, y } = layout.piles[pile] ?? {};
  if (!tops || y === undefined) return null;
  // Cards are drawn on whole device pixels, up to half a pixel from their exact place.
  return { pile, index: tops.findLastIndex((top) => top <= Math.max(y, point.y + 0.5)) };
}

/**
 * If a finger lands on a card that cannot move, just beside the thin strip of a card that can,
 * returns the card that can. Otherwise returns `spot`.
 */
export function correctNearMiss(
  layout: Layout,
  moves: readonly TableMove[],
  spot: Spot,
  point: Point,
): Spot {
  const strip = layout.piles[spot.pile]?.strip ?? FINGER_HEIGHT;
  const slack = Math.max(0, Math.min((FINGER_HEIGHT - strip) / 2, strip / 3));
  const nearby = [-slack, slack].map((dy) => spotAt(layout, { x: point.x, y: point.y + dy }));
  const canMove = (near: Spot | null) => near && moves.some(({ from }) => sameSpot(from, near));
  return [spot, ...nearby].find(canMove) ?? spot;
}

/** Where a drag is. Some players aim with the pointer and some with the card, so both count. */
export interface DragState {
  readonly pointer: Point;
  /** The centre of the dragged card. */
  readonly centre: Point;
  /** How far the table is scrolled. */
  readonly scrolled: number;
}

/** Which of a card's legal moves a drop makes. A column accepts it along its whole length. */
export function moveForDrop(
  position: Position,
  layout: Layout,
  moves: readonly TableMove[],
  drag: DragState,
): TableMove | undefined {
  const { pointer, centre, scrolled } = drag;
  const toFoundation = moves.find(({ to }) => isFoundation(position, to));
  // If the foundations have scrolled out of view, a drop where they used to be still counts.
  const zone = { ...layout.foundationArea, height: layout.foundationArea.height + scrolled };
  if (toFoundation && (containsPoint(pointer, zone) || containsPoint(centre, zone)))
    return toFoundation;
  if (containsPoint(pointer, layout.foundationArea)) return undefined;
  const distance = (pile: number) => {
    if (isFoundation(position, pile)) return Number.POSITIVE_INFINITY;
    const middle = cardBox(layout, topOf(position, pile)).x + layout.card.width / 2;
    return Math.min(Math.abs(pointer.x - middle), Math.abs(centre.x - middle));
  };
  // A destination must be within reach, and nearer than the column that the card came from.
  return moves
    .filter(
      ({ from, to }) =>
        distance(to) < Math.min(layout.columnSpacing * DROP_REACH, distance(from.pile)),
    )
    .sort((a, b) => distance(a.to) - distance(b.to))[0];
}

/** The pile that a drop is aimed at, whether or not it accepts the cards. For the foundations, the first. */
export function pileForDrop(
  position: Position,
  layout: Layout,
  pointer: Point,
): number | undefined {
  if (containsPoint(pointer, layout.foundationArea)) return position.columns.length;
  const pile = position.columns.findIndex((_, column) => {
    const slot = cardBox(layout, { pile: column, index: -1 });
    const distance = Math.abs(pointer.x - slot.x - slot.width / 2);
    return distance <= layout.columnSpacing / 2 && pointer.y >= slot.y;
  });
  return pile < 0 ? undefined : pile;
}
