import type { Card } from "../../engine";
import type { Pen } from "../art/drawing";
import { reachOf } from "../art/paper";
import type { Box, Size } from "../layout";
import { arrange, changes, type Figure, gather, isFlat, overlap, type Pose } from "./scene";
import { hasHalo, type Stamp, type Stamps } from "./stamps";

/** A canvas of cards. Each frame repaints only the parts of it where something has changed. */
export class Sheet {
  readonly canvas = document.createElement("canvas");
  private stamps: Stamps | null = null;
  private shown: readonly Figure[] = [];

  paint(poses: readonly Pose[], stamps: Stamps, size: Size): void {
    this.prepare(stamps, size);
    const pen = this.canvas.getContext("2d");
    if (!pen) return;
    const figures = arrange(poses, stamps.look.card);
    const stale = gather(changes(this.shown, figures).map((pose) => extent(pose, stamps)));
    this.shown = figures;
    if (stale.length === 0) return;
    const extents = figures.map(({ pose }) => extent(pose, stamps));
    for (const box of stale) {
      pen.save();
      pen.beginPath();
      pen.rect(box.x, box.y, box.width, box.height);
      pen.clip();
      pen.clearRect(box.x, box.y, box.width, box.height);
      figures.forEach((figure, at) => {
        if (overlap(box, extents[at] as Box)) paintFigure(figure, pen, stamps);
      });
      pen.restore();
    }
  }

  /** Gives the canvas exactly one of its pixels for each of the screen's, which keeps it sharp. */
  private prepare(stamps: Stamps, size: Size): void {
    const { canvas } = this;
    const { ratio } = stamps.look;
    const [width, height] = [Math.floor(size.width * ratio), Math.floor(size.height * ratio)];
    if (stamps === this.stamps && width === canvas.width && height === canvas.height) return;
    Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
    this.stamps = stamps;
    this.shown = [];
  }
}

/** All that a pose may touch, in the canvas's pixels. */
function extent({ x, y, spin, marks }: Pose, { look: { card, ratio } }: Stamps): Box {
  const swing = spin === 0 ? 0 : (Math.hypot(card.width, card.height) - card.width) / 2;
  const margin = Math.ceil((reachOf(card, hasHalo(marks)) + swing) * ratio);
  return {
    x: Math.round(x * ratio) - margin,
    y: Math.round(y * ratio) - margin,
    width: Math.ceil(card.width * ratio) + 2 * margin,
    height: Math.ceil(card.height * ratio) + 2 * margin,
  };
}

function stampsOf({ pose, strip }: Figure, stamps: Stamps): (Stamp | null)[] {
  const { side, subject, marks, index } = pose;
  if (side === "back") return [stamps.back()];
  if (side === "slot") return [stamps.slot(subject, marks)];
  const [card, covered] = [subject as Card, strip !== null];
  const height = covered ? index : stamps.look.band;
  return [stamps.paper(marks), stamps.body(card, covered), stamps.index(card, height)];
}

function paintFigure(figure: Figure, pen: Pen, stamps: Stamps): void {
  const { card, ratio } = stamps.look;
  const { pose, strip } = figure;
  const [x, y] = [Math.round(pose.x * ratio), Math.round(pose.y * ratio)];
  // What the next card hides is left out, which is most of a long column.
  const isCut = strip !== null && !hasHalo(pose.marks.filter((mark) => mark !== "held"));
  const showing = isCut ? Math.ceil((strip + stamps.corner) * ratio) : Number.POSITIVE_INFINITY;
  if (!isFlat(pose)) {
    const [middleX, middleY] = [x + (card.width * ratio) / 2, y + (card.height * ratio) / 2];
    pen.translate(middleX, middleY);
    pen.rotate(pose.spin * 2 * Math.PI);
    pen.scale(pose.breadth, 1);
    pen.translate(-middleX, -middleY);
  }
  for (const stamp of stampsOf(figure, stamps)) {
    if (!stamp) continue;
    const { image, margin } = stamp;
    const [width, height] = [image.width, Math.min(image.height, margin + showing)];
    pen.drawImage(image, 0, 0, width, height, x - margin, y - margin, width, height);
  }
  if (!isFlat(pose)) pen.resetTransform();
}
