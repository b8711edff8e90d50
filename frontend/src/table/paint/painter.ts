import { coloursOf } from "../art/colours";
import { fetchCourts } from "../art/face";
import { reachOf } from "../art/paper";
import type { Board } from "../board";
import { place } from "../dom";
import type { Layout, Size } from "../layout";
import type { TableOptions } from "../types";
import type { Pose } from "./scene";
import { Sheet } from "./sheet";
import { type Look, Stamps } from "./stamps";

/** Safari on iOS leaves a canvas of more than 4096 by 4096 pixels blank. */
const MOST_PIXELS = 16e6;
/** The canvas grows in steps of this share of the view, since each costs a whole repaint. */
const GROWTH = 0.25;

export interface Subject {
  readonly board: Board | null;
  readonly options: TableOptions;
  readonly view: Size;
  readonly scrolled: number;
}

/**
 * Paints a board, once a frame while its cards move and not at all otherwise. Dragged cards have a
 * sheet of their own, which follows the pointer without being painted again.
 */
export class Painter {
  readonly table = new Sheet();
  private readonly hand = new Sheet();
  private stamps: Stamps | null = null;
  private size: Size = { width: 0, height: 0 };
  private zoom = 1;
  private frame = 0;
  private courts: Promise<void> | undefined;
  /** Runs while cards move, so that `document.getAnimations()` tells a script when they rest. */
  private busy: Animation | null = null;

  constructor(
    private readonly subject: Subject,
    private readonly signal: AbortSignal,
  ) {
    const options = { signal };
    const theme = new MutationObserver(() => this.request());
    theme.observe(document.documentElement, { attributeFilter: ["data-theme"] });
    addEventListener("resize", () => this.request(), options);
    visualViewport?.addEventListener("resize", () => this.followZoom(), options);
    // A phone may empty the canvases of a page that is out of sight, and not say so.
    document.addEventListener("visibilitychange", () => this.startAfresh(), options);
    this.table.canvas.addEventListener("contextrestored", () => this.startAfresh());
    signal.addEventListener("abort", () => {
      theme.disconnect();
      cancelAnimationFrame(this.frame);
      this.stamps?.discard();
      this.table.canvas.width = this.hand.canvas.width = 0;
    });
  }

  /** Asks for the next frame to show what has changed. */
  request(): void {
    if (this.signal.aborted) return;
    this.frame ||= requestAnimationFrame((now) => this.paint(now));
    if (this.subject.board?.isMoving) this.busy ??= this.table.canvas.animate(null, 1e9);
  }

  private followZoom(): void {
    this.zoom = Math.ceil((visualViewport?.scale ?? 1) - 0.1);
    this.request();
  }

  private startAfresh(): void {
    this.stamps?.discard();
    this.stamps = null;
    this.request();
  }

  private addCourts(): void {
    this.stamps = this.stamps?.withNewCourts() ?? null;
    this.request();
  }

  private paint(now: number): void {
    this.frame = 0;
    const { board } = this.subject;
    if (!board) return;
    this.courts ??= fetchCourts().then(
      () => this.addCourts(),
      // Without its figure, a court card still has its index.
      () => {},
    );
    const { table, hand } = board.poses(now);
    this.fit(board);
    const stamps = this.stampsFor(board.layout);
    this.table.paint(table, stamps, this.size);
    if (board.handle) this.paintHand(hand, stamps, board.handle);
    else this.hand.canvas.remove();
    if (board.isMoving) return void this.request();
    this.busy?.finish();
    this.busy = null;
  }

  private paintHand(poses: readonly Pose[], stamps: Stamps, handle: HTMLElement): void {
    const { card } = stamps.look;
    const { canvas } = this.hand;
    const reach = Math.ceil(reachOf(card, true));
    const height = (poses.at(-1)?.y ?? 0) + card.height + 2 * reach;
    const inset = poses.map((pose) => ({ ...pose, x: pose.x + reach, y: pose.y + reach }));
    this.hand.paint(inset, stamps, { width: card.width + 2 * reach, height });
    place(canvas, { x: -reach, y: -reach });
    if (canvas.parentNode !== handle) handle.append(canvas);
  }

  /** What lies below the view can wait until the cards have landed. */
  private fit({ layout, isMoving }: Board): void {
    const { view, scrolled } = this.subject;
    const covers = this.size.width === view.width && this.size.height >= scrolled + view.height;
    if (isMoving && covers) return;
    const step = view.height * GROWTH;
    const extra = Math.ceil((layout.size.height - view.height) / step) * step;
    this.size = { width: view.width, height: view.height + extra };
  }

  private stampsFor({ card, band }: Layout): Stamps {
    const { back, courts, largeIndex, fourColours } = this.subject.options;
    const colours = coloursOf(document.documentElement.dataset.theme === "dark", fourColours);
    const finest = Math.sqrt(MOST_PIXELS / (this.size.width * this.size.height));
    const zoom = Math.max(1, Math.min(this.zoom, Math.floor(finest / devicePixelRatio)));
    const ratio = Math.min(devicePixelRatio * zoom, finest);
    const look: Look = { card, band, bold: largeIndex, courts, back, colours, ratio };
    if (!this.stamps || JSON.stringify(look) !== JSON.stringify(this.stamps.look)) {
      this.stamps?.discard();
      this.stamps = new Stamps(look);
    }
    return this.stamps;
  }
}
