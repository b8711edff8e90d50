import { paintMargin } from "../art/backgrounds";
import { faceColours } from "../art/colours";

import type { BoardView } from "../board-view";
import { setPosition } from "../dom";
import type { Layout, Size } from "../layout";
import type { TableOptions } from "../types";
import { CanvasLayer } from "./canvas-layer";
import { CardImageCache, type CardStyle } from "./image-cache";
import type { Pose } from "./scene";

/** Safari on iOS leaves a canvas of more than 4096 by 4096 pixels blank. */
const MAX_CANVAS_PIXELS = 16e6;
/** In effect endless. The painter ends the marker animation when the cards stop. */
const MARKER_DURATION_MS = 1e9;
/** The canvas grows by this share of the view at a time, since each resize repaints everything. */
const CANVAS_GROWTH_STEP = 0.25;

/** What the painter reads from the viewport for each frame. */
export interface PaintSource {
  readonly board: BoardView | null;
  readonly options: TableOptions;
  readonly view: Size;
  readonly scrolled: number;
}

/**
 * Paints a board: once a frame while cards move, and otherwise only on request. Dragged cards are
 * on a small canvas of their own, which follows the pointer without being repainted.
 */
export class Painter {
  readonly tableLayer = new CanvasLayer();
  private readonly dragLayer = new CanvasLayer();
  private images: CardImageCache | null = null;
  private size: Size = { width: 0, height: 0 };
  private zoom = 1;
  private frame = 0;

  /**
   * An empty Web Animation that runs while cards move, so that a script can wait for them to stop
   * with `document.getAnimations()`.
   */
  private markerAnimation: Animation | null = null;

  constructor(
    private readonly source: PaintSource,
    private readonly signal: AbortSignal,
  ) {
    const options = { signal };
    const theme = new MutationObserver(() => this.requestPaint());
    theme.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    addEventListener("resize", () => this.requestPaint(), options);
    this.followPixelRatio();
    visualViewport?.addEventListener("resize", () => this.followZoom(), options);
    // A phone may clear the canvases of a hidden page without any event.
    document.addEventListener("visibilitychange", () => this.discardImages(), options);
    this.tableLayer.canvas.addEventListener("contextrestored", () => this.discardImages());
    signal.addEventListener("abort", () => {
      theme.disconnect();
      cancelAnimationFrame(this.frame);
      this.images?.discard();
      this.tableLayer.canvas.width = this.dragLayer.canvas.width = 0;
    });
  }

  /** Schedules one paint for the next frame. */
  requestPaint(): void {
    if (this.signal.aborted) return;
    this.frame ||= requestAnimationFrame((now) => this.paint(now));
    if (this.source.board?.isMoving)
      this.markerAnimation ??= this.tableLayer.canvas.animate(null, MARKER_DURATION_MS);
  }

  /**
   * Paints again when the pixel ratio changes, as it does with no `resize` event when a window moves
   * to another screen. The query has a prefix because Safari 15 does not know `resolution`.
   */
  private followPixelRatio(): void {
    const onChange = () => {
      this.requestPaint();
      this.followPixelRatio();
    };
    const currentRatio = matchMedia(`(-webkit-device-pixel-ratio: ${devicePixelRatio})`);
    currentRatio.addEventListener("change", onChange, { once: true, signal: this.signal });
  }

  /**
   * Paints at a higher resolution during a pinch zoom. The zoom is rounded up to a whole number,
   * unless it is within 0.1 of the number below.
   */
  private followZoom(): void {
    this.zoom = Math.ceil((visualViewport?.scale ?? 1) - 0.1);
    this.requestPaint();
  }

  private discardImages(): void {
    this.images?.discard();
    this.images = null;
    this.requestPaint();
  }

  private paint(now: number): void {
    this.frame = 0;
    const { board } = this.source;
    if (!board) return;

    const { tableLayer, dragLayer } = board.poses(now);
    this.fitCanvas(board);
    const images = this.imagesFor(board.layout);
    this.tableLayer.paint(tableLayer, images, this.size);
    if (board.dragHandle) this.paintDragged(dragLayer, images, board.dragHandle);
    else this.dragLayer.canvas.remove();
    if (board.isMoving) return void this.requestPaint();
    this.markerAnimation?.finish();
    this.markerAnimation = null;
  }

  private paintDragged(
    poses: readonly Pose[],
    images: CardImageCache,
    dragHandle: HTMLElement,
  ): void {
    const { card } = images.style;
    const { canvas } = this.dragLayer;
    const margin = Math.ceil(paintMargin(card, true));
    const height = (poses.at(-1)?.y ?? 0) + card.height + 2 * margin;
    const inset = poses.map((pose) => ({ ...pose, x: pose.x + margin, y: pose.y + margin }));
    this.dragLayer.paint(inset, images, { width: card.width + 2 * margin, height });
    setPosition(canvas, { x: -margin, y: -margin });
    if (canvas.parentNode !== dragHandle) dragHandle.append(canvas);
  }

  /**
   * Sizes the canvas to cover the board. Resizing is slow, so while cards move it is put off as
   * long as the canvas covers the visible part.
   */
  private fitCanvas({ layout, isMoving }: BoardView): void {
    const { view, scrolled } = this.source;
    const covers = this.size.width === view.width && this.size.height >= scrolled + view.height;
    if (isMoving && covers) return;
    const step = view.height * CANVAS_GROWTH_STEP;
    const extra = Math.ceil((layout.size.height - view.height) / step) * step;
    this.size = { width: view.width, height: view.height + extra };
  }

  /**
   * The image cache for the current size, options and theme. It is replaced when any of them
   * changes.
   */
  private imagesFor({ card, fullIndexHeight }: Layout): CardImageCache {
    const { back, courts, largeIndex, fourColours } = this.source.options;
    const colours = faceColours(document.documentElement.dataset.theme === "dark", fourColours);
    const maxRatio = Math.sqrt(MAX_CANVAS_PIXELS / (this.size.width * this.size.height));
    const zoom = Math.max(1, Math.min(this.zoom, Math.floor(maxRatio / devicePixelRatio)));
    const ratio = Math.min(devicePixelRatio * zoom, maxRatio);
    const style: CardStyle = {
      card,
      fullIndexHeight,
      bold: largeIndex,
      courts,
      back,
      colours,
      ratio,
    };
    if (!this.images || JSON.stringify(style) !== JSON.stringify(this.images.style)) {
      this.images?.discard();
      this.images = new CardImageCache(style);
    }
    return this.images;
  }
}
