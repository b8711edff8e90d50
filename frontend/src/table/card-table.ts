import { t } from "@lingui/core/macro";
import type { Position } from "../engine";
import { celebrate } from "./celebration";
import { FIRST_COLUMN } from "./cursor";
import { afterPaint } from "./dom";
import { KeyboardInput } from "./keyboard";
import type { Box } from "./layout";
import { MoveController } from "./move-controller";
import { groupAt, topOf, toTableMove } from "./piles";
import { PointerInput } from "./pointer";
import { changeAnnouncement, dealAnnouncement, hintAnnouncement } from "./screen-reader-text";
import { playChangeSound, playWinSound } from "./sound";
import type { Annotations, Motion, Table, TableListener, TableOptions } from "./types";
import { TableViewport } from "./viewport";

/** Implements `Table` by connecting the drawing (`TableViewport`) to the pointer and keyboard. */
export class CardTable implements Table {
  private readonly viewport: TableViewport;
  private readonly controller: MoveController;
  private readonly pointer?: PointerInput;
  private readonly keyboard?: KeyboardInput;
  private readonly listeners = new AbortController();
  private readonly observer = new ResizeObserver(() => {
    if (this.viewport.measure()) this.refresh();
  });
  private stopCelebrating?: () => void;
  /**
   * The work that the last `show` put off until after its first frame: labels, cursor and sound.
   */
  private deferredWork?: () => void;

  constructor(root: HTMLElement, listener: TableListener | null, options: TableOptions) {
    const { signal } = this.listeners;
    this.viewport = new TableViewport(root, options, listener !== null, signal);
    this.controller = new MoveController(this.viewport, listener);
    this.observer.observe(this.viewport.element);
    if (!listener) return;
    const pointer = new PointerInput(
      this.viewport,
      this.controller,
      () => !this.deferredWork,
      signal,
    );
    this.pointer = pointer;
    this.keyboard = new KeyboardInput(
      this.viewport,
      this.controller,
      () => pointer.cancel(),
      () => this.runDeferredWork(),
      signal,
    );
  }

  show(position: Position, motion: Motion): void {
    const { viewport, controller, pointer, keyboard } = this;
    this.runDeferredWork();
    const before = viewport.board?.position;
    // Read the cursor before drawing, so that it stays in place if the focused card moves away.
    const focused = keyboard?.hasFocus() ?? false;
    const cursor = motion === "deal" ? FIRST_COLUMN : keyboard?.cursor;
    if (before !== position) this.stopCelebrating?.();
    if (motion === "deal") pointer?.cancel();
    if (motion === "deal" || motion === "undo") {
      pointer?.forgetLastTap();
      controller.forgetLastTap();
    }
    const held = pointer?.keepsPressIn(position) ? controller.held : null;
    this.annotate({});
    controller.showCardsThatFit(null);
    viewport.draw(position, motion);
    controller.hold(held);
    this.deferredWork = () => {
      viewport.board?.updateAccessibility();
      keyboard?.moveCursor(focused, cursor);
      this.announceChange(before, position, motion);
    };
    // Someone with the focus on a card may be using a screen reader, so the labels cannot wait.
    if (focused || motion === "deal" || motion === "none") this.runDeferredWork();
    else void afterPaint().then(() => this.runDeferredWork());
  }

  annotate(annotations: Annotations): void {
    const { viewport, controller, keyboard } = this;
    const position = viewport.board?.position;
    if (!position) return;
    this.runDeferredWork();
    const hinted = annotations.hinted ? toTableMove(position, annotations.hinted) : null;
    viewport.annotate(annotations);
    controller.hintedMove = hinted;
    viewport.highlightSpots("hinted", hinted ? [hinted.from] : []);
    viewport.highlightSpots("hint-group", hinted ? groupAt(position, hinted.from).slice(1) : []);
    viewport.highlightSpots("hint-target", hinted ? [topOf(position, hinted.to)] : []);
    viewport.highlight(
      "hint-lane",
      hinted && viewport.board ? [viewport.board.laneOf(hinted.to)] : [],
    );
    const move =
      annotations.hinted ?? annotations.tried ?? annotations.better ?? annotations.played;
    const shown = move && toTableMove(position, move);
    if (shown) viewport.scrollIntoView(topOf(position, shown.to), shown.from);
    if (!hinted) return;
    keyboard?.moveCursor(keyboard.hasFocus(), hinted.from);
    viewport.announce(hintAnnouncement(position, hinted));
  }

  setOptions(options: TableOptions): void {
    if (JSON.stringify(options) === JSON.stringify(this.viewport.options)) return;
    this.viewport.options = options;
    this.refresh();
  }

  setLocked(locked: boolean): void {
    this.controller.locked = locked;
    if (locked) this.pointer?.cancel();
  }

  setCoveredAreas(boxes: readonly Box[]): void {
    this.viewport.setCoveredAreas(boxes);
  }

  overflowWith(boxes: readonly Box[]): number {
    return this.viewport.overflowWith(boxes);
  }

  celebrate(): void {
    const { board, options } = this.viewport;
    this.stopCelebrating?.();
    if (!board) return;
    const stop = celebrate(board);
    this.stopCelebrating = () => {
      stop();
      this.stopCelebrating = undefined;
    };
    if (options.sound) playWinSound();
  }

  focus(): void {
    this.runDeferredWork();
    this.keyboard?.moveCursor(true);
  }

  destroy(): void {
    this.pointer?.cancel();
    this.listeners.abort();
    this.observer.disconnect();
    this.viewport.element.remove();
  }

  /** Draws the same position at a new size or with new options. */
  private refresh(): void {
    this.pointer?.cancel();
    this.viewport.redraw("none");
    this.viewport.board?.updateAccessibility();
  }

  private runDeferredWork(): void {
    const { deferredWork } = this;
    this.deferredWork = undefined;
    deferredWork?.();
  }

  private announceChange(before: Position | undefined, after: Position, motion: Motion): void {
    const { viewport } = this;
    if (motion === "none") return;
    if (viewport.options.sound) playChangeSound(before ?? after, after, motion);
    if (motion === "deal") viewport.announce(dealAnnouncement(after));
    if (!before || motion === "deal" || motion === "finish") return;
    const change = changeAnnouncement(before, after);
    viewport.announce(motion === "undo" ? `${t`Undone.`} ${change}` : change);
  }
}
