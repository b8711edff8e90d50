import { plural, t } from "@lingui/core/macro";
import {
  ARROW_KEYS,
  type ArrowKey,
  direction,
  FIRST_COLUMN,
  nearestFocusableSpot,
  spotAfterArrow,
} from "./cursor";
import { setAttributes } from "./dom";
import type { MoveController } from "./move-controller";
import { type Spot, type TableMove, topOf } from "./piles";
import { spotDescription } from "./screen-reader-text";
import type { TableViewport } from "./viewport";

/**
 * Playing by the arrow keys, Enter, Space and Escape. The whole table is one tab stop, which is the
 * card or slot at the cursor.
 */
export class KeyboardInput {
  cursor = FIRST_COLUMN;
  private tabStop: HTMLElement | null = null;

  constructor(
    private readonly viewport: TableViewport,
    private readonly controller: MoveController,
    /** Puts back whatever is picked up. */
    private readonly cancel: () => void,
    /** Brings the cards' elements up to date with the last move. */
    private readonly runDeferredWork: () => void,
    signal: AbortSignal,
  ) {
    const { scroller } = viewport;
    // Listen on the window, so that an arrow key reaches the cards when nothing has the focus, and
    // so that the page's own shortcuts get Space first.
    addEventListener("keydown", (event) => this.onKeyDown(event), { signal });
    scroller.addEventListener("focusin", (event) => this.onFocusIn(event), { signal });
    scroller.addEventListener("focusout", (event) => this.onFocusOut(event), { signal });
  }

  hasFocus(): boolean {
    return this.viewport.board?.element.contains(document.activeElement) ?? false;
  }

  /** Puts the cursor on `spot` or the nearest focusable spot, and focuses it if `focus` is true. */
  moveCursor(focus: boolean, spot = this.cursor): void {
    const { board } = this.viewport;
    if (!board) return;
    this.cursor = nearestFocusableSpot(board.position, spot);
    const { tabStop } = this;
    // The old tab stop stays focusable only if it still has a role, as a card or an empty slot.
    if (tabStop)
      setAttributes(tabStop, {
        tabindex: tabStop.hasAttribute("role") ? "-1" : null,
        "aria-description": null,
      });
    this.tabStop = board.elementAt(this.cursor);
    setAttributes(this.tabStop, {
      tabindex: "0",
      "aria-description": spotDescription(board.position, this.cursor) || null,
    });
    if (!focus) return;
    this.tabStop.focus({ preventScroll: true });
    // After a tap no focus ring shows, and scrolling to the card would only disorient the player.
    if (this.showFocusRing()) this.viewport.scrollIntoView(this.cursor);
  }

  /** Draws a focus ring at the cursor if the browser would draw one. Returns true if it does. */
  private showFocusRing(): boolean {
    const ringed = this.tabStop?.matches(":focus-visible") ? [this.tabStop] : [];
    this.viewport.highlight("focused", ringed);
    return ringed.length > 0;
  }

  private onFocusIn({ target }: FocusEvent): void {
    const spot = this.viewport.board?.spotOf(target);
    if (!spot) return;
    this.moveCursor(false, spot);
    if (this.showFocusRing() && !this.controller.held) this.controller.showCardsThatFit(spot);
  }

  private onFocusOut({ relatedTarget }: FocusEvent): void {
    this.viewport.highlight("focused", []);
    this.controller.showCardsThatFit(null);
    if (relatedTarget && !this.viewport.scroller.contains(relatedTarget as Node)) this.cancel();
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { target, key } = event;
    const isForTable = target === document.body || this.viewport.scroller.contains(target as Node);
    const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (!isForTable || isTaken || !this.viewport.board) return;
    this.runDeferredWork();
    const arrow = ARROW_KEYS.find((name) => name === key);
    if (arrow) this.onArrow(arrow);
    else if ((key === "Enter" || key === " ") && this.hasFocus()) this.onEnter(event.repeat);
    else if (key === "Escape" && this.controller.held) this.onEscape(this.controller.held);
    // A stray Space must not scroll the page's article over the game.
    else if (key !== " ") return;
    event.preventDefault();
  }

  /**
   * Focuses the table if it lacks the focus. Otherwise steps through the held group's destinations
   * or, if no group is held, moves the cursor.
   */
  private onArrow(arrow: ArrowKey): void {
    const { moves, board } = this.controller;
    if (!this.hasFocus()) {
      this.moveCursor(true);
    } else if (moves.length > 0) {
      const at = moves.findIndex(({ to }) => to === this.cursor.pile);
      this.aimAt(moves.at((at + direction(arrow)) % moves.length) as TableMove);
    } else {
      this.moveCursor(true, spotAfterArrow(board.position, this.cursor, arrow));
    }
  }

  /**
   * Drops the held group. With none held, moves a card that has one destination, and picks up a
   * card that has several.
   */
  private onEnter(repeat: boolean): void {
    const { controller, cursor } = this;
    if (repeat || controller.locked) return;
    const { held } = controller;
    if (held) {
      controller.dropHeldOn(cursor.pile);
      this.moveCursor(true, held);
      return;
    }
    const places = controller.board.movesFrom(cursor).length;
    if (places < 2) {
      controller.tap(cursor);
      return;
    }
    controller.pickUp(cursor);
    this.aimAt(controller.moveForTapOn(cursor) as TableMove);
    this.viewport.announce(
      t`Picked up, with ${plural(places, { one: "# place", other: "# places" })} to go. Arrows choose, Enter puts down, Escape cancels.`,
    );
  }

  private onEscape(held: Spot): void {
    this.cancel();
    this.moveCursor(this.hasFocus(), held);
    this.viewport.announce(t`Put back.`);
  }

  private aimAt(tableMove: TableMove): void {
    this.controller.aim(tableMove);
    this.moveCursor(true, topOf(this.controller.board.position, tableMove.to));
  }
}
