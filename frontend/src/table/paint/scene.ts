/** Works out, from the cards' poses, what to paint and which areas changed since the last frame. */
import type { Card } from "../../engine";
import type { Box, Point, Size } from "../layout";

/** How a card or a slot looks at one moment. */
export interface Pose extends Point {
  readonly side: "face" | "back" | "slot";
  /** The card, or for a slot a card that could start the pile. Null for a back or a plain slot. */
  readonly shownCard: Card | null;
  /** The painting order: higher is painted over lower. It is unique within a scene. */
  readonly level: number;
  readonly highlights: readonly string[];
  /** The height of the card's index while another card covers it. */
  readonly indexHeight: number;
  /** The rotation about the card's centre, in whole turns. */
  readonly spin: number;
  /** Below 1 while the card turns over. */
  readonly widthScale: number;
}

export interface SceneItem {
  readonly pose: Pose;
  /** The height that shows if the next card lies straight on top of it. Null if all of it shows. */
  readonly strip: number | null;
}

export const isUntransformed = ({ spin, widthScale }: Pose): boolean =>
  spin === 0 && widthScale === 1;

/** Sorts the poses into painting order, and leaves out those that are completely hidden. */
export function buildScene(poses: readonly Pose[], card: Size): SceneItem[] {
  const ordered = [...poses].sort((a, b) => a.level - b.level);
  const items = ordered.map((pose, at) => {
    const next = ordered[at + 1];
    const isStraightOnTop =
      next?.x === pose.x && next.side !== "slot" && isUntransformed(pose) && isUntransformed(next);
    const gap = isStraightOnTop ? next.y - pose.y : -1;
    return { pose, strip: gap >= 0 && gap < card.height * 0.8 ? gap : null };
  });
  return items.filter(({ strip }) => strip !== 0);
}

/**
 * `highlights` can be compared by identity, since `highlightsOf` in dom.ts reuses its arrays.
 * `indexHeight` matters only while a card is covered.
 */
const looksSame = ({ pose: a, strip }: SceneItem, { pose: b, strip: other }: SceneItem): boolean =>
  a.x === b.x &&
  a.y === b.y &&
  a.side === b.side &&
  a.shownCard === b.shownCard &&
  a.highlights === b.highlights &&
  a.spin === b.spin &&
  a.widthScale === b.widthScale &&
  (strip === null ? other === null : other !== null && a.indexHeight === b.indexHeight);

/** The poses that are in one of two scenes and not in the other. */
export function changedPoses(before: readonly SceneItem[], after: readonly SceneItem[]): Pose[] {
  const removed = new Map(before.map((item) => [item.pose.level, item]));
  const added: SceneItem[] = [];
  for (const item of after) {
    const old = removed.get(item.pose.level);
    if (old && looksSame(old, item)) removed.delete(item.pose.level);
    else added.push(item);
  }
  return [...added, ...removed.values()].map(({ pose }) => pose);
}

/**
 * Covers these boxes with fewer, larger ones. Cards lie in columns, so boxes are merged whenever
 * they overlap horizontally.
 */
export function mergeBoxes(boxes: readonly Box[]): Box[] {
  const merged: Box[] = [];
  for (const box of [...boxes].sort((a, b) => a.x - b.x)) {
    const last = merged.at(-1);
    if (last && box.x < last.x + last.width) merged[merged.length - 1] = union(last, box);
    else merged.push(box);
  }
  return merged;
}

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

function union(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}
