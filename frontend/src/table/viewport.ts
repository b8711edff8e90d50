import { t } from "@lingui/core/macro";
import type { Position } from "../engine";
import { animationScale } from "./animation";
import { BoardView } from "./board-view";
import { div } from "./dom";
import { cardBox } from "./hit-test";
import { type Box, layOut, type Point, type Size, visibleHeightAt } from "./layout";
import { AnnotationOverlay } from "./overlay";
import { Painter } from "./paint/painter";
import type { Spot } from "./piles";
import { ScrollArrows } from "./scroll-arrows";
import type { Annotations, Motion, TableOptions } from "./types";

/** The CSS classes that highlight cards, slots and lanes. `art/` decides how they look. */
export type Highlight =
  // The card under a pointer that has just gone down.
  | "pressed"
  // The group that is being moved, by the pointer or the keyboard.
  | "held"
  // A held group with no pointer on it, which waits for a destination to be chosen.
  | "picked"
  // The card or slot that has the keyboard's focus ring.
  | "focused"
  // Every destination of the held group.
  | "target"
  // The destination that a drop would choose now.
  | "aimed"
  // The cards that could be moved onto the card that is hovered over, long-pressed or focused.
  | "fits"
  // A hint's card, the cards on top of it, its destination, and the destination's lane.
  | "hinted"
  | "hint-group"
  | "hint-target"
  | "hint-lane";

/**
 * The scrolling area that shows the board. It lays the board out for its own size, and holds the
 * highlights, the annotations and the live region for screen readers.
 */
export class TableViewport {
  readonly element = div("card-table");
  readonly scroller = div("scroller", this.element);
  board: BoardView | null = null;
  /** The visible size, in CSS pixels. */
  view: Size;
  /** A copy of `scrollTop`, since reading that can force a layout. */
  scrolled = 0;

  private readonly scrollArrows = new ScrollArrows(this.element, (direction) =>
    this.scrollByPage(direction),
  );
  private readonly liveRegion = div("voice", this.element);
  private readonly highlights = new Map<Highlight, readonly Element[]>();
  private readonly painter: Painter;
  private readonly overlay = new AnnotationOverlay();
  private annotations: Annotations = {};
  private coveredAreas: readonly Box[] = [];
  private spotsLastScrolledTo: readonly Spot[] = [];

  constructor(
    root: HTMLElement,
    public options: TableOptions,
    private readonly playable: boolean,
    signal: AbortSignal,
  ) {
    this.painter = new Painter(this, signal);
    const { element, scroller } = this;
    element.setAttribute("role", "group");
    element.setAttribute("aria-label", t`Card table`);
    // A display-only table has no focusable card, so the keyboard scrolls it by focusing this.
    scroller.tabIndex = playable ? -1 : 0;
    this.liveRegion.setAttribute("aria-live", "polite");
    scroller.addEventListener("scroll", () => {
      this.scrolled = scroller.scrollTop;
      this.updateScrollArrows();
    });
    root.append(element);
    this.view = this.size();
  }

  /** Reads the size again. Returns true if it changed. */
  measure(): boolean {
    const before = this.view;
    this.view = this.size();
    return this.view.width !== before.width || this.view.height !== before.height;
  }

  draw(position: Position, motion: Motion): void {
    // The first position of a visit is not animated, because a slow phone is still starting up.
    const shown = this.board ? motion : "none";
    const isOtherVariant = this.board?.position.variant.key !== position.variant.key;
    if (!this.board || motion === "deal" || isOtherVariant) {
      const { painter } = this;
      this.board = new BoardView(position, this.playable, () => painter.requestPaint());
      this.board.element.append(painter.tableLayer.canvas, this.overlay.element);
      this.scroller.replaceChildren(this.board.element);
    }
    const layout = layOut(position, this.view, this.options, this.coveredAreas);
    this.board.draw(position, shown, layout, this.options);
    this.annotate(this.annotations);
    this.element.classList.toggle("scrolls", this.overflow() > 0);
    this.updateScrollArrows();
  }

  redraw(motion: Motion): void {
    if (this.board) this.draw(this.board.position, motion);
  }

  annotate(annotations: Annotations): void {
    this.annotations = annotations;
    if (this.board) this.overlay.draw(this.board.position, this.board.layout, annotations);
  }

  setCoveredAreas(boxes: readonly Box[]): void {
    const areas = this.fromWindow(boxes);
    if (JSON.stringify(areas) === JSON.stringify(this.coveredAreas)) return;
    this.coveredAreas = areas;
    this.redraw("move");
    // A notice is measured only after its hint is drawn, and may have covered the hinted card.
    if (areas.length > 0 && this.annotations.hinted)
      this.scrollIntoView(...this.spotsLastScrolledTo);
  }

  overflowWith(boxes: readonly Box[]): number {
    if (!this.board) return 0;
    const { size } = layOut(this.board.position, this.view, this.options, this.fromWindow(boxes));
    return size.height - this.view.height;
  }

  /** Gives these elements the highlight, and takes it from any others. */
  highlight(name: Highlight, elements: readonly Element[]): void {
    const before = this.highlights.get(name) ?? [];
    if (before.length + elements.length === 0) return;
    for (const old of before) {
      if (!elements.includes(old)) old.classList.remove(name);
    }
    for (const element of elements) element.classList.toggle(name, true);
    this.highlights.set(name, elements);
    this.painter.requestPaint();
  }

  highlightSpots(name: Highlight, spots: readonly Spot[]): void {
    this.highlight(
      name,
      spots.flatMap((spot) => this.board?.elementAt(spot) ?? []),
    );
  }

  announce(text: string): void {
    // Screen readers speak a new text node even if its text repeats the last one.
    this.liveRegion.replaceChildren(text);
  }

  /**
   * Scrolls just enough to show the cards at these spots. If they do not all fit, the last one is
   * shown.
   */
  scrollIntoView(...spots: readonly Spot[]): void {
    this.spotsLastScrolledTo = spots;
    if (!this.board || this.overflow() <= 0) return;
    const { layout } = this.board;
    const top = spots.reduce((wanted, spot) => {
      const card = cardBox(layout, spot);
      const bottom = visibleHeightAt(card, this.view, this.coveredAreas);
      return Math.max(card.y + card.height - bottom, Math.min(card.y - card.height / 2, wanted));
    }, this.scroller.scrollTop);
    this.scroller.scrollTo({ top });
  }

  /** The board's top left corner, in window coordinates. */
  origin(): Point {
    const { x, y } = this.scroller.getBoundingClientRect();
    return { x, y: y - this.scroller.scrollTop };
  }

  /** An element with no size yet, as in a closed dialog, gets a small size until it has one. */
  private size(): Size {
    return { width: this.element.clientWidth || 320, height: this.element.clientHeight || 320 };
  }

  private overflow(): number {
    return (this.board?.layout.size.height ?? 0) - this.view.height;
  }

  /** Converts boxes from the window's coordinates to the view's. */
  private fromWindow(boxes: readonly Box[]): Box[] {
    const corner = this.element.getBoundingClientRect();
    return boxes.map(({ x, y, width, height }) => ({
      x: x - corner.x,
      y: y - corner.y,
      width,
      height,
    }));
  }

  /** Scrolls up (-1) or down (1) by most of the height that no notice hides. */
  private scrollByPage(direction: number): void {
    const { view, coveredAreas } = this;
    const clearHeight = visibleHeightAt({ x: 0, width: view.width }, view, coveredAreas);
    this.scroller.scrollBy({
      top: direction * clearHeight * 0.8,
      behavior: animationScale(this.options) > 0 ? "smooth" : "auto",
    });
  }

  private updateScrollArrows(): void {
    const { board, scrollArrows, scrolled } = this;
    scrollArrows.show({ above: scrolled, below: this.overflow() - scrolled });
    if (board && this.overflow() > 0) scrollArrows.place(board, this.view, this.coveredAreas);
  }
}
