import { plural, t } from "@lingui/core/macro";
import { ARROWS, type Arrow, direction, FIRST_COLUMN, settle, step } from "./cursor";
import { setAttributes } from "./dom";
import type { Hand } from "./hand";
import { type Play, type Spot, topOf } from "./piles";
import type { Stage } from "./stage";
import { spotDetail } from "./words";

/** The arrow keys, Enter and Escape. The table is one tab stop, which follows the cursor. */
export class KeyboardInput {
  cursor = FIRST_COLUMN;
  private stop: HTMLElement | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly hand: Hand,
    private readonly cancel: () => void,
    private readonly catchUp: () => void,
    signal: AbortSignal,
  ) {
    const { scroller } = stage;
    // On the window, so that an arrow reaches the cards when nothing has focus yet, and so that
    // Space presses a card only if the page had no other use for it.
    addEventListener("keydown", (event) => this.key(event), { signal });
    scroller.addEventListener("focusin", (event) => this.focused(event), { signal });
    scroller.addEventListener("focusout", (event) => this.left(event), { signal });
  }

  hasFocus(): boolean {
    return this.stage.board?.element.contains(document.activeElement) ?? false;
  }

  /** Puts the cursor on `spot`, or as near to it as the cards now allow. */
  point(focus: boolean, spot = this.cursor): void {
    const { board } = this.stage;
    if (!board) return;
    this.cursor = settle(board.position, spot);
    const { stop } = this;
    if (stop)
      setAttributes(stop, {
        tabindex: stop.hasAttribute("role") ? "-1" : null,
        "aria-description": null,
      });
    this.stop = board.elementAt(this.cursor);
    setAttributes(this.stop, {
      tabindex: "0",
      "aria-description": spotDetail(board.position, this.cursor) || null,
    });
    if (!focus) return;
    this.stop.focus({ preventScroll: true });
    // After a tap the focus is not drawn, and scrolling to it would only lose the player's place.
    if (this.showFocus()) this.stage.reveal(this.cursor);
  }

  /** Rings the card at the cursor if the browser would, and tells whether it does. */
  private showFocus(): boolean {
    const ringed = this.stop?.matches(":focus-visible") ? [this.stop] : [];
    this.stage.mark("focused", ringed);
    return ringed.length > 0;
  }

  private focused({ target }: FocusEvent): void {
    const spot = this.stage.board?.spotOf(target);
    if (!spot) return;
    this.point(false, spot);
    if (this.showFocus() && !this.hand.held) this.hand.lookAt(spot);
  }

  private left({ relatedTarget }: FocusEvent): void {
    this.stage.mark("focused", []);
    this.hand.lookAt(null);
    if (relatedTarget && !this.stage.scroller.contains(relatedTarget as Node)) this.cancel();
  }

  private key(event: KeyboardEvent): void {
    const { target, key } = event;
    const ours = target === document.body || this.stage.scroller.contains(target as Node);
    const taken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (!ours || taken || !this.stage.board) return;
    this.catchUp();
    const arrow = ARROWS.find((name) => name === key);
    if (arrow) this.arrow(arrow);
    else if ((key === "Enter" || key === " ") && this.hasFocus()) this.enter(event.repeat);
    else if (key === "Escape" && this.hand.held) this.escape(this.hand.held);
    else return;
    event.preventDefault();
  }

  private arrow(arrow: Arrow): void {
    const { plays, board } = this.hand;
    if (!this.hasFocus()) {
      this.point(true);
    } else if (plays.length > 0) {
      const at = plays.findIndex(({ to }) => to === this.cursor.pile);
      this.offer(plays.at((at + direction(arrow)) % plays.length) as Play);
    } else {
      this.point(true, step(board.position, this.cursor, arrow));
    }
  }

  /** Plays a card that has one place to go, and picks up one that has several. */
  private enter(repeat: boolean): void {
    const { hand, cursor } = this;
    if (repeat || hand.locked) return;
    const { held } = hand;
    if (held) {
      hand.place(cursor.pile);
      this.point(true, held);
      return;
    }
    const places = hand.board.playsFrom(cursor).length;
    if (places < 2) {
      hand.tap(cursor);
      return;
    }
    hand.pickUp(cursor);
    this.offer(hand.choice(cursor) as Play);
    this.stage.say(
      t`Picked up, with ${plural(places, { one: "# place", other: "# places" })} to go. Arrows choose, Enter puts down, Escape cancels.`,
    );
  }

  private escape(held: Spot): void {
    this.cancel();
    this.point(this.hasFocus(), held);
    this.stage.say(t`Put back.`);
  }

  private offer(play: Play): void {
    this.hand.aim(play);
    this.point(true, topOf(this.hand.board.position, play.to));
  }
}
