import { t } from "@lingui/core/macro";
import type { Position } from "../engine";
import { boxOf } from "./aim";
import { Board } from "./board";
import { afterPaint, div } from "./dom";
import { type Box, layOut, type Point, type Size } from "./layout";
import type { Overlay } from "./overlay";
import { animationScale } from "./pace";
import { Painter } from "./paint/painter";
import type { Spot } from "./piles";
import type { Annotations, Motion, TableOptions } from "./types";

/** The classes that highlight cards, slots and lanes. */
export type Mark =
  | "pressed"
  | "held"
  | "picked"
  | "focused"
  | "target"
  | "aimed"
  | "fits"
  | "hinted"
  | "hint-group"
  | "hint-target"
  | "hint-lane";

/** The window onto the board: it follows its root's size, scrolls, highlights and speaks. */
export class Stage {
  readonly element = div("card-table");
  readonly scroller = div("scroller", this.element);
  board: Board | null = null;
  view: Size;
  scrolled = 0;
  extras: typeof import("./extras") | undefined;
  private readonly more = div("more", this.element);
  private readonly voice = div("voice", this.element);
  private readonly marks = new Map<Mark, readonly Element[]>();
  private readonly painter: Painter;
  private overlay: Overlay | undefined;
  private sketched: Annotations = {};
  private cover: Box | null = null;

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
    // With no card to focus, the keyboard needs the scroller itself to see a long column.
    scroller.tabIndex = playable ? -1 : 0;
    this.voice.setAttribute("aria-live", "polite");
    scroller.addEventListener("scroll", () => {
      this.scrolled = scroller.scrollTop;
      this.showMore();
    });
    // Not on click, so that a swipe which starts on the arrow scrolls too.
    this.more.addEventListener("pointerdown", () =>
      scroller.scrollBy({
        top: this.view.height * 0.8,
        behavior: animationScale(this.options) > 0 ? "smooth" : "auto",
      }),
    );
    root.append(element);
    this.view = this.size();
  }

  /** Reads the size again, and tells whether it changed. */
  measure(): boolean {
    const before = this.view;
    this.view = this.size();
    return this.view.width !== before.width || this.view.height !== before.height;
  }

  draw(position: Position, motion: Motion): void {
    // The first cards of a visit just lie there: a slow phone is still busy starting up.
    const shown = this.board ? motion : "none";
    if (
      !this.board ||
      motion === "deal" ||
      this.board.position.variant.key !== position.variant.key
    ) {
      const { painter } = this;
      if (!this.board) void this.fetchExtras();
      this.board = new Board(position, this.playable, () => painter.request());
      this.board.element.append(painter.table.canvas);
      this.scroller.replaceChildren(this.board.element);
    }
    const layout = layOut(position, this.view, this.options, this.cover);
    this.board.draw(position, shown, layout, this.options);
    this.sketch(this.sketched);
    this.element.classList.toggle("scrolls", this.overflow() > 0);
    this.showMore();
  }

  redraw(motion: Motion): void {
    if (this.board) this.draw(this.board.position, motion);
  }

  sketch(sketch: Annotations): void {
    this.sketched = sketch;
    const { board, overlay } = this;
    if (!board || !overlay) return;
    if (overlay.element.parentNode !== board.element) board.element.append(overlay.element);
    overlay.draw(board.position, board.layout, sketch);
  }

  keepClear(box: Box | null): void {
    const { x, y } = this.element.getBoundingClientRect();
    const cover = box && { x: box.x - x, y: box.y - y, width: box.width, height: box.height };
    if (JSON.stringify(cover) === JSON.stringify(this.cover)) return;
    this.cover = cover;
    this.more.style.marginBottom = cover ? `${this.view.height - cover.y}px` : "";
    this.redraw("move");
  }

  /** Moves a highlight to these elements. */
  mark(name: Mark, elements: readonly Element[]): void {
    const before = this.marks.get(name) ?? [];
    if (before.length + elements.length === 0) return;
    for (const old of before) {
      if (!elements.includes(old)) old.classList.remove(name);
    }
    for (const element of elements) element.classList.toggle(name, true);
    this.marks.set(name, elements);
    this.painter.request();
  }

  markSpots(name: Mark, spots: readonly Spot[]): void {
    this.mark(
      name,
      spots.flatMap((spot) => this.board?.elementAt(spot) ?? []),
    );
  }

  say(words: string): void {
    // A new node is spoken even when it repeats the last one.
    this.voice.replaceChildren(words);
  }

  /** Scrolls just enough to show some cards. If not all can be shown, the last one is. */
  reveal(...spots: readonly Spot[]): void {
    if (!this.board || this.overflow() <= 0) return;
    const { layout } = this.board;
    const top = spots.reduce((wanted, spot) => {
      const { y, height } = boxOf(layout, spot);
      const foot = this.cover?.y ?? this.view.height;
      return Math.max(y + height - foot, Math.min(y - height / 2, wanted));
    }, this.scroller.scrollTop);
    this.scroller.scrollTo({ top });
  }

  /** Where the board's corner is in the window. */
  origin(): Point {
    const { x, y } = this.scroller.getBoundingClientRect();
    return { x, y: y - this.scroller.scrollTop };
  }

  /** A root with no size yet, as in a closed dialog, gets a small table until it has one. */
  private size(): Size {
    return { width: this.element.clientWidth || 320, height: this.element.clientHeight || 320 };
  }

  /** If they cannot be fetched, play goes on, and a hint still marks its cards. */
  private async fetchExtras(): Promise<void> {
    await afterPaint();
    this.extras = await import("./extras").catch(() => undefined);
    this.overlay = this.extras && new this.extras.Overlay();
    this.sketch(this.sketched);
  }

  private overflow(): number {
    return (this.board?.layout.size.height ?? 0) - this.view.height;
  }

  /** The arrow stands under the shortest column, where it hides no card. */
  private showMore(): void {
    const { board, more } = this;
    more.hidden = this.overflow() - this.scrolled < 16;
    if (more.hidden || !board) return;
    const lengths = board.position.columns.map(({ cards }) => cards.length);
    const { x, width } = boxOf(board.layout, {
      pile: lengths.indexOf(Math.min(...lengths)),
      index: -1,
    });
    more.style.left = `${x}px`;
    more.style.width = `${width}px`;
  }
}
