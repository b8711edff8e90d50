import type { Card, Position } from "../engine";
import { boxOf, dropChoice, forgive, spotAt, within } from "./aim";
import type { Hand } from "./hand";
import type { Box, Point } from "./layout";
import { cardsIn, groupAt, isFoundation, type Play, type Spot } from "./piles";
import type { Stage } from "./stage";

/** Cards follow a pointer that has gone this far, but until `TAP_SLOP` it is still a tap. */
const DRAG_START = 4;
const TAP_SLOP = 12;
const HOLD_MS = 450;
/** What a press shows as it goes on. The first waits, or its frame would hold up a quick tap's. */
const LINGERING = [
  { ms: 40, shows: "touch" },
  { ms: 140, shows: "hold" },
  { ms: HOLD_MS, shows: "lookAt" },
] as const;
const DOUBLE_TAP_MS = 350;
const DOUBLE_CLICK_SLOP = 4;
const DOUBLE_TAP_SLOP = 24;

interface Press {
  readonly id: number;
  readonly spot: Spot;
  /** The pile as it was, to notice a move from elsewhere that changes it. */
  readonly cards: readonly Card[];
  readonly start: Point;
  readonly time: number;
  /** Of the next thing that a press shows as it goes on. */
  timer: number;
  /** The second half of a double tap, which must not play the card beneath the first. */
  readonly echo: boolean;
  travelled: number;
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Taps, drags, long presses and hovering, by mouse, pen or finger. */
export class PointerInput {
  private press: Press | null = null;
  private lastTap: { readonly point: Point; readonly time: number; readonly card: Box } | null =
    null;
  private releasedAt = Number.NEGATIVE_INFINITY;
  private origin: Point = { x: 0, y: 0 };

  constructor(
    private readonly stage: Stage,
    private readonly hand: Hand,
    /** Whether the cards' elements are stacked as the cards are. After a move that takes a frame. */
    private readonly isStacked: () => boolean,
    signal: AbortSignal,
  ) {
    const { scroller } = stage;
    const options = { signal };
    const cancel = () => this.cancel();
    scroller.addEventListener("pointerdown", (event) => this.down(event), options);
    scroller.addEventListener("pointermove", (event) => this.hover(event), options);
    scroller.addEventListener("pointerleave", () => hand.lookAt(null), options);
    scroller.addEventListener("click", (event) => this.click(event), options);
    scroller.addEventListener("contextmenu", (event) => this.menu(event), options);
    scroller.addEventListener("scroll", () => this.locate(), options);
    // A click leaves focus on the table and not on a card, where Space would press it.
    scroller.addEventListener("mousedown", (event) => event.preventDefault(), options);
    scroller.addEventListener("touchend", (event) => this.touchEnd(event), options);
    scroller.addEventListener("touchmove", (event) => this.touchMove(event), {
      signal,
      passive: false,
    });
    for (const type of ["pointerdown", "keydown", "click", "pagehide", "visibilitychange"])
      addEventListener(type, () => hand.commit(), { signal, capture: true });
    addEventListener("pointerdown", () => this.press && cancel(), { signal, capture: true });
    addEventListener("pointermove", (event) => this.move(event), options);
    addEventListener("pointerup", (event) => this.up(event), options);
    addEventListener("pointercancel", cancel, options);
    addEventListener("blur", cancel, options);
    document.addEventListener("visibilitychange", cancel, options);
  }

  /** Puts back whatever is picked up. */
  cancel(): void {
    const dragged = this.end();
    this.hand.hold(null);
    if (dragged) this.stage.redraw("undo");
  }

  /** Whether a press can go on in a new position, as it can if its pile is untouched. If not, it ends. */
  carriesOn(position: Position): boolean {
    if (this.press && cardsIn(position, this.press.spot.pile) !== this.press.cards) this.end();
    return this.press !== null;
  }

  forgetTaps(): void {
    this.lastTap = null;
  }

  private down(event: PointerEvent): void {
    const { hand, stage } = this;
    if (!stage.board || hand.locked || !event.isPrimary || event.button !== 0) return;
    if (document.activeElement !== stage.scroller) stage.scroller.focus({ preventScroll: true });
    this.locate();
    const start = this.pointOf(event);
    const echo = this.repeatsTap(event, start);
    if (this.placeHeld(event, start)) return;
    const spot = this.pick(event, start);
    if (!spot) return;

    this.press = {
      id: event.pointerId,
      spot,
      cards: cardsIn(hand.board.position, spot.pile),
      start,
      time: event.timeStamp,
      timer: 0,
      echo,
      travelled: 0,
    };
    this.linger(this.press, 0);
  }

  private linger(press: Press, step: number): void {
    const next = LINGERING[step];
    if (!next) return;
    const show = () => {
      this.hand[next.shows](press.spot);
      this.linger(press, step + 1);
    };
    press.timer = window.setTimeout(show, next.ms - (LINGERING[step - 1]?.ms ?? 0));
  }

  private move(event: PointerEvent): void {
    const { press, hand } = this;
    if (press?.id !== event.pointerId) return;
    if (event.pointerType === "mouse" && event.buttons > 1) {
      this.cancel();
      return;
    }
    const point = this.pointOf(event);
    press.travelled = Math.max(press.travelled, distance(point, press.start));
    if (press.travelled <= DRAG_START) return;
    if (!hand.held) hand.hold(press.spot);
    hand.board.carry(groupAt(hand.board.position, press.spot), this.corner(press, point));
    if (press.travelled <= TAP_SLOP) return;
    clearTimeout(press.timer);
    hand.lookAt(null);
    hand.aim(this.dropAt(press, point));
  }

  private up(event: PointerEvent): void {
    const { press, hand } = this;
    this.releasedAt = event.timeStamp;
    if (press?.id !== event.pointerId) return;
    const point = this.pointOf(event);
    const { position, layout } = hand.board;
    const places = hand.board.playsFrom(press.spot).length;
    const dragged = this.end();
    if (Math.max(press.travelled, distance(point, press.start)) > TAP_SLOP) {
      const play =
        within(
          { x: event.clientX, y: event.clientY },
          this.stage.scroller.getBoundingClientRect(),
        ) && this.dropAt(press, point);
      if (play) hand.play(play);
      else hand.hold(null);
    } else if (event.timeStamp - press.time >= HOLD_MS) {
      // After a long press, a card with a choice of places stays up until one is tapped.
      if (places > 1) hand.pickUp(press.spot);
      else hand.hold(null);
    } else if (press.echo) {
      hand.hold(null);
    } else {
      // A card that wobbled goes back first, or its shake would cut its glide short.
      if (dragged && places === 0) this.stage.redraw("none");
      if (hand.tap(press.spot, event.pointerType === "touch" && !dragged))
        this.lastTap = { point, time: event.timeStamp, card: boxOf(layout, press.spot) };
    }
    if (dragged && hand.board.position === position) this.stage.redraw("undo");
  }

  /** Chromium takes a quick swipe for a fling even where nothing scrolls, and the next tap to stop it. */
  private touchMove(event: TouchEvent): void {
    const scrolls = (event.target as Element).matches(".scrolls :not(.movable)");
    if (event.cancelable && event.touches.length === 1 && !scrolls) event.preventDefault();
  }

  private touchEnd(event: TouchEvent): void {
    if (this.stage.options.sound) this.stage.extras?.wakeSound();
    // A tap is over by now. The click that would follow only delays its frame with more hit tests.
    if (event.cancelable) event.preventDefault();
  }

  private hover(event: PointerEvent): void {
    if (this.press || !this.stage.board || this.hand.locked || event.pointerType === "touch")
      return;
    this.locate();
    this.hand.lookAt(spotAt(this.hand.board.layout, this.pointOf(event)));
  }

  /** Assistive technology may click with no pointer at all. */
  private click(event: MouseEvent): void {
    if (event.detail > 0 || event.timeStamp - this.releasedAt < 50 || this.hand.locked) return;
    const spot = this.stage.board?.spotOf(event.target);
    if (spot && this.isOpen(spot) && !this.hand.place(spot.pile)) this.hand.tap(spot);
  }

  /** A finger held still asks for a menu too, and that is our long press. */
  private menu(event: MouseEvent): void {
    if (this.press || this.stage.board?.spotOf(event.target)) event.preventDefault();
    if (event.button === 2 && (event as PointerEvent).pointerType !== "touch") this.cancel();
  }

  /** Ends the press, and tells whether cards had left their place. */
  private end(): boolean {
    const { press } = this;
    if (!press) return false;
    this.press = null;
    clearTimeout(press.timer);
    this.hand.touch(null);
    this.hand.lookAt(null);
    this.hand.board.release();
    return press.travelled > DRAG_START;
  }

  private repeatsTap(event: PointerEvent, point: Point): boolean {
    const tap = this.lastTap;
    if (!tap || event.timeStamp - tap.time > DOUBLE_TAP_MS) return false;
    const loose = event.pointerType !== "mouse" && within(point, tap.card);
    return distance(point, tap.point) <= (loose ? DOUBLE_TAP_SLOP : DOUBLE_CLICK_SLOP);
  }

  /** With a group already up, a press on a place for it puts it there; elsewhere it lets go. */
  private placeHeld(event: PointerEvent, point: Point): boolean {
    const { hand } = this;
    if (!hand.held) return false;
    const { position, layout } = hand.board;
    const play = dropChoice(position, layout, hand.plays, {
      pointer: point,
      centre: point,
      scrolled: 0,
    });
    if (!play) {
      hand.hold(null);
      return false;
    }
    hand.play(play);
    this.lastTap = { point, time: event.timeStamp, card: boxOf(hand.board.layout, play.from) };
    return true;
  }

  private pick(event: PointerEvent, point: Point): Spot | null {
    const { board } = this.hand;
    const { layout } = board;
    // A screen reader presses the very centre of its element, even where other cards cover that.
    const named = this.isStacked() ? board.spotOf(event.target) : null;
    const aimed = named && distance(point, this.centre(boxOf(layout, named))) < 1.5;
    const hit = aimed ? named : spotAt(layout, point);
    const spot =
      hit && !aimed && event.pointerType === "touch"
        ? forgive(layout, board.plays, hit, point)
        : hit;
    return spot && this.isOpen(spot) ? spot : null;
  }

  /** A gap, a face-up card in a column, or a foundation's top card where the rules let it back. */
  private isOpen({ pile, index }: Spot): boolean {
    const { position } = this.hand.board;
    if (isFoundation(position, pile)) return position.variant.allowsTakeBack;
    return index < 0 || index >= (position.columns[pile]?.down ?? 0);
  }

  private dropAt(press: Press, pointer: Point): Play | undefined {
    const { position, layout } = this.hand.board;
    const centre = this.centre(this.corner(press, pointer));
    const scrolled = this.stage.scrolled;
    return dropChoice(position, layout, this.hand.board.playsFrom(press.spot), {
      pointer,
      centre,
      scrolled,
    });
  }

  /** Where the pressed card's corner is, so that it stays under the pointer as it was grabbed. */
  private corner({ spot, start }: Press, pointer: Point): Point {
    const { x, y } = boxOf(this.hand.board.layout, spot);
    return { x: x + pointer.x - start.x, y: y + pointer.y - start.y };
  }

  private centre({ x, y }: Point): Point {
    const { width, height } = this.hand.board.layout.card;
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Measured once a gesture, so that following the pointer never forces a layout. */
  private locate(): void {
    this.origin = this.stage.origin();
  }

  private pointOf(event: MouseEvent): Point {
    return { x: event.clientX - this.origin.x, y: event.clientY - this.origin.y };
  }
}
