/** From where the cards appear, to what must be painted, and to what has changed since. */
import type { Card } from "../../engine";
import type { Box, Point, Size } from "../layout";

/** How a card or an empty place appears at one moment. */
export interface Pose extends Point {
  readonly side: "face" | "back" | "slot";
  /** The card, or one that a place waits for. Null for a back, and for a gap that takes any. */
  readonly subject: Card | null;
  /** Higher ones are painted over lower ones. No two in a scene have the same. */
  readonly level: number;
  readonly marks: readonly string[];
  /** The height of its index while it is covered. */
  readonly index: number;
  /** In whole turns, about its centre. */
  readonly spin: number;
  /** The share of its width that shows while it turns over. */
  readonly breadth: number;
}

export interface Figure {
  readonly pose: Pose;
  /** How much of its top shows, if the next card lies square on it. */
  readonly strip: number | null;
}

export const isFlat = ({ spin, breadth }: Pose): boolean => spin === 0 && breadth === 1;

/** The poses in the order of painting, without any that another hides whole. */
export function arrange(poses: readonly Pose[], card: Size): Figure[] {
  const ordered = [...poses].sort((a, b) => a.level - b.level);
  const figures = ordered.map((pose, at) => {
    const next = ordered[at + 1];
    const isSquare = next?.x === pose.x && next.side !== "slot" && isFlat(pose) && isFlat(next);
    const gap = isSquare ? next.y - pose.y : -1;
    return { pose, strip: gap >= 0 && gap < card.height * 0.8 ? gap : null };
  });
  return figures.filter(({ strip }) => strip !== 0);
}

const looksSame = ({ pose: a, strip }: Figure, { pose: b, strip: other }: Figure): boolean =>
  a.x === b.x &&
  a.y === b.y &&
  a.side === b.side &&
  a.subject === b.subject &&
  a.marks === b.marks &&
  a.spin === b.spin &&
  a.breadth === b.breadth &&
  (strip === null ? other === null : other !== null && a.index === b.index);

/** The poses that are in one of two scenes and not in the other. */
export function changes(before: readonly Figure[], after: readonly Figure[]): Pose[] {
  const gone = new Map<number, Figure>();
  for (const figure of before) gone.set(figure.pose.level, figure);
  const come = after.filter((figure) => {
    const old = gone.get(figure.pose.level);
    return !(old && looksSame(old, figure) && gone.delete(old.pose.level));
  });
  return [...come, ...gone.values()].map(({ pose }) => pose);
}

/** Fewer, larger boxes that cover these. Cards lie in columns, so boxes join by columns. */
export function gather(boxes: readonly Box[]): Box[] {
  const gathered: Box[] = [];
  for (const box of [...boxes].sort((a, b) => a.x - b.x)) {
    const last = gathered.at(-1);
    if (last && box.x < last.x + last.width) gathered[gathered.length - 1] = union(last, box);
    else gathered.push(box);
  }
  return gathered;
}

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

function union(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}
