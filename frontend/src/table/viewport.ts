import { t } from "@lingui/core/macro";
import type { Position } from "../engine";
import { animationScale } from "./animation";
import { BoardView } from "./board-view";
import { div } from "./dom";
import { cardBox } from "./hit-test";
import { type Box, layOut, type Point, type Size } from "./layout";
import { AnnotationOverlay } from "./overlay";
import { Painter } from "./paint/painter";
import type { Spot } from "./piles";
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

  private readonly scrollArrow = div("more", this.element);
  private readonly liveRegion = div("voice", this.element);
  private readonly highlights = new Map<Highlight, readonly Element[]>();
  private readonly painter: Painter;
  private readonly overlay = new AnnotationOverlay();
  private annotations: Annotations = {};
  private coveredArea: Box | null = null;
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
      this.updateScrollArrow();
    });
    // Not on click, so that a swipe which starts on the arrow scrolls too.
    this.scrollArrow.addEventListener("pointerdown", () =>
      scroller.scrollBy({
        top: this.view.height * 0.8,
        behavior: animationScale(this.options) > 0 ? "smooth" : "auto",
      }),
    );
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
    const layout = layOut(position, this.view, this.options, this.coveredArea);
    this.board.draw(position, shown, layout, this.options);
    this.annotate(this.annotations);
    this.element.classList.toggle("scrolls", this.overflow() > 0);
    this.updateScrollArrow();
  }

  redraw(motion: Motion): void {
    if (this.board) this.draw(this.board.position, motion);
  }

  annotate(annotations: Annotations): void {
    this.annotations = annotations;
    if (this.board) this.overlay.draw(this.board.position, this.board.layout, annotations);
  }

  setCoveredArea(box: Box | null): void {
    const { x, y } = this.element.getBoundingClientRect();
    const coveredArea = box && { x: box.x - x, y: box.y - y, width: box.width, height: box.height };
    if (JSON.stringify(coveredArea) === JSON.stringify(this.coveredArea)) return;
    this.coveredArea = coveredArea;
    this.scrollArrow.style.marginBottom = coveredArea
      ? `${this.view.height - coveredArea.y}px`
      : "";
    this.redraw("move");
    // A notice is measured only after its hint is drawn, and may have covered the hinted card.
    if (coveredArea && this.annotations.hinted) this.scrollIntoView(...this.spotsLastScrolledTo);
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
      const { y, height } = cardBox(layout, spot);
      const bottom = this.coveredArea?.y ?? this.view.height;
      return Math.max(y + height - bottom, Math.min(y - height / 2, wanted));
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

  /**
   * Shows an arrow if there is more to scroll to: under the shortest column, where it hides no
   * card.
   */
  private updateScrollArrow(): void {
    const { board, scrollArrow } = this;
    scrollArrow.hidden = this.overflow() - this.scrolled < 16;
    if (scrollArrow.hidden || !board) return;
    const lengths = board.position.columns.map(({ cards }) => cards.length);
    const { x, width } = cardBox(board.layout, {
      pile: lengths.indexOf(Math.min(...lengths)),
      index: -1,
    });
    scrollArrow.style.left = `${x}px`;
    scrollArrow.style.width = `${width}px`;
  }
}
