import type { Card } from "../../engine";
import { paintMargin } from "../art/backgrounds";
import type { Context2D } from "../art/drawing";
import type { Box, Size } from "../layout";
import { type CardImage, type CardImageCache, hasHalo } from "./image-cache";
import {
  buildScene,
  changedPoses,
  isUntransformed,
  mergeBoxes,
  overlap,
  type Pose,
  type SceneItem,
} from "./scene";

/** A canvas of cards. Each frame repaints only the parts of it where something has changed. */
export class CanvasLayer {
  readonly canvas = document.createElement("canvas");
  private images: CardImageCache | null = null;
  private shown: readonly SceneItem[] = [];

  paint(poses: readonly Pose[], images: CardImageCache, size: Size): void {
    this.prepare(images, size);
    const context = this.canvas.getContext("2d");
    if (!context) return;
    const items = buildScene(poses, images.style.card);
    const dirtyBoxes = mergeBoxes(
      changedPoses(this.shown, items).map((pose) => paintedBox(pose, images)),
    );
    this.shown = items;
    if (dirtyBoxes.length === 0) return;
    const paintedBoxes = items.map(({ pose }) => paintedBox(pose, images));
    for (const box of dirtyBoxes) {
      context.save();
      context.beginPath();
      context.rect(box.x, box.y, box.width, box.height);
      context.clip();
      context.clearRect(box.x, box.y, box.width, box.height);
      items.forEach((item, at) => {
        if (overlap(box, paintedBoxes[at] as Box)) paintItem(item, context, images);
      });
      context.restore();
    }
  }

  /** Sizes the canvas so that each of its pixels is one screen pixel, which keeps it sharp. */
  private prepare(images: CardImageCache, size: Size): void {
    const { canvas } = this;
    const { ratio } = images.style;
    const [width, height] = [Math.floor(size.width * ratio), Math.floor(size.height * ratio)];
    if (images === this.images && width === canvas.width && height === canvas.height) return;
    Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
    this.images = images;
    // Setting the size clears the canvas, so everything must be painted again.
    this.shown = [];
  }
}

/** The area that painting a pose may touch, in canvas pixels. */
function paintedBox(
  { x, y, spin, highlights }: Pose,
  { style: { card: cardSize, ratio } }: CardImageCache,
): Box {
  // A rotated card's corners reach beyond its upright box.
  const swing = spin === 0 ? 0 : (Math.hypot(cardSize.width, cardSize.height) - cardSize.width) / 2;
  const margin = Math.ceil((paintMargin(cardSize, hasHalo(highlights)) + swing) * ratio);
  return {
    x: Math.round(x * ratio) - margin,
    y: Math.round(y * ratio) - margin,
    width: Math.ceil(cardSize.width * ratio) + 2 * margin,
    height: Math.ceil(cardSize.height * ratio) + 2 * margin,
  };
}

function imagesOf({ pose, strip }: SceneItem, images: CardImageCache): (CardImage | null)[] {
  const { side, shownCard, highlights, indexHeight } = pose;
  if (side === "back") return [images.back()];
  if (side === "slot") return [images.slot(shownCard, highlights)];
  const [card, covered] = [shownCard as Card, strip !== null];
  const height = covered ? indexHeight : images.style.fullIndexHeight;
  return [images.background(highlights), images.body(card, covered), images.index(card, height)];
}

function paintItem(item: SceneItem, context: Context2D, images: CardImageCache): void {
  const { card: cardSize, ratio } = images.style;
  const { pose, strip } = item;
  const [x, y] = [Math.round(pose.x * ratio), Math.round(pose.y * ratio)];
  // Skip the part that the next card hides, which is most of a long column. A halo surrounds the
  // whole card, so it cannot be cropped. A held card's shadow can, as the next held card continues it.
  const canCrop =
    strip !== null && !hasHalo(pose.highlights.filter((highlight) => highlight !== "held"));
  const visibleHeight = canCrop
    ? Math.ceil((strip + images.corner) * ratio)
    : Number.POSITIVE_INFINITY;
  if (!isUntransformed(pose)) {
    const [middleX, middleY] = [
      x + (cardSize.width * ratio) / 2,
      y + (cardSize.height * ratio) / 2,
    ];
    context.translate(middleX, middleY);
    context.rotate(pose.spin * 2 * Math.PI);
    context.scale(pose.widthScale, 1);
    context.translate(-middleX, -middleY);
  }
  for (const part of imagesOf(item, images)) {
    if (!part) continue;
    const { image, margin } = part;
    const [width, height] = [image.width, Math.min(image.height, margin + visibleHeight)];
    context.drawImage(image, 0, 0, width, height, x - margin, y - margin, width, height);
  }
  if (!isUntransformed(pose)) context.resetTransform();
}
