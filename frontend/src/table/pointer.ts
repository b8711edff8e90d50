import type { Card, Position } from "../engine";
import { DOUBLE_TAP_MS } from "./double-tap";
import {
  cardBox,
  containsPoint,
  correctNearMiss,
  moveForDrop,
  pileForDrop,
  spotAt,
} from "./hit-test";
import type { Box, Point } from "./layout";
import type { MoveController } from "./move-controller";
import { cardsIn, groupAt, type Spot, type TableMove } from "./piles";
import { unlockAudio } from "./sound";
import type { TableViewport } from "./viewport";

/** Cards follow a pointer once it has moved this far. */
const DRAG_START_PX = 4;
/** A press that moves no further than this is still a tap, even if the cards followed it. */
const TAP_TOLERANCE_PX = 12;
const LONG_PRESS_MS = 450;
/**
 * The `MoveController` methods that give feedback as a press goes on, and when. Even the first one
 * waits, because painting it would delay the first frame of a quick tap.
 */
const PRESS_FEEDBACK = [
  { ms: 40, method: "showPressed" },
  { ms: 140, method: "hold" },
  { ms: LONG_PRESS_MS, method: "showCardsThatFit" },
] as const;
/** A click that comes this soon after a pointer's release belongs to that press. */
const CLICK_AFTER_RELEASE_MS = 50;
const DOUBLE_CLICK_TOLERANCE_PX = 4;
const DOUBLE_TAP_TOLERANCE_PX = 24;

interface Press {
  readonly id: number;
  readonly spot: Spot;
  /** The pile's cards when it was pressed, to notice if another tab changes them. */
  readonly cards: readonly Card[];
  readonly start: Point;
  readonly time: number;
  /** The timer of the next step of `PRESS_FEEDBACK`. */
  timer: number;
  /** True for the second half of a double tap, which must not move the card beneath the first. */
  readonly isSecondTap: boolean;
  /** The furthest that the pointer has been from `start`. */
  travelled: number;
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Taps, drags, long presses and hovering, by mouse, pen or finger. */
export class PointerInput {
  private press: Press | null = null;
  /** The last tap that counted. `time` is when its press began. */
  private lastTap: { readonly point: Point; readonly time: number; readonly card: Box } | null =
    null;
  /** A press on a face-down card. It picks nothing up, and its release says why. */
  private faceDownPress: Pick<Press, "id" | "spot"> | null = null;
  private releasedAt = Number.NEGATIVE_INFINITY;
  private origin: Point = { x: 0, y: 0 };

  constructor(
    private readonly viewport: TableViewport,
    private readonly controller: MoveController,
    /** Whether the cards' elements are stacked in the right order. They lag a move by one frame. */
    private readonly areElementsInOrder: () => boolean,
    signal: AbortSignal,
  ) {
    const { scroller } = viewport;
    const options = { signal };
    const cancel = () => this.cancel();
    scroller.addEventListener("pointerdown", (event) => this.onPointerDown(event), options);
    scroller.addEventListener("pointermove", (event) => this.onHover(event), options);
    scroller.addEventListener("pointerleave", () => controller.showCardsThatFit(null), options);
    scroller.addEventListener("click", (event) => this.onClick(event), options);
    scroller.addEventListener("contextmenu", (event) => this.onContextMenu(event), options);
    scroller.addEventListener("scroll", () => this.measureOrigin(), options);
    // Keeps a click from focusing a card, which Space would then play.
    scroller.addEventListener("mousedown", (event) => event.preventDefault(), options);
    scroller.addEventListener("touchend", (event) => this.onTouchEnd(event), options);
    scroller.addEventListener("touchmove", (event) => this.onTouchMove(event), {
      signal,
      passive: false,
    });

    // A second finger, anywhere in the window, cancels the press.
    addEventListener("pointerdown", () => this.press && cancel(), { signal, capture: true });
    addEventListener("pointermove", (event) => this.onPointerMove(event), options);
    addEventListener("pointerup", (event) => this.onPointerUp(event), options);
    addEventListener("pointercancel", cancel, options);
    addEventListener("blur", cancel, options);
    document.addEventListener("visibilitychange", cancel, options);
  }

  /** Puts back whatever is picked up. */
  cancel(): void {
    const dragged = this.endPress();
    this.faceDownPress = null;
    this.controller.hold(null);
    if (dragged) this.viewport.redraw("undo");
  }

  /**
   * Call before showing a new position. A press goes on if its pile is unchanged, and ends
   * otherwise. Returns true if a press is still going on.
   */
  keepsPressIn(position: Position): boolean {
    this.faceDownPress = null;
    // The engine reuses the array of a pile that a move leaves alone, so comparing identity is
    // enough.
    if (this.press && cardsIn(position, this.press.spot.pile) !== this.press.cards) this.endPress();
    return this.press !== null;
  }

  forgetLastTap(): void {
    this.lastTap = null;
  }

  private onPointerDown(event: PointerEvent): void {
    const { controller, viewport } = this;
    if (!viewport.board || controller.locked || !event.isPrimary || event.button !== 0) return;
    if (document.activeElement !== viewport.scroller)
      viewport.scroller.focus({ preventScroll: true });
    this.measureOrigin();
    const start = this.pointOf(event);
    const isSecondTap = this.repeatsTap(event, start);
    if (this.dropHeldAt(event, start)) return;
    const spot = this.pressedSpot(event, start);
    if (!spot) return;
    if (this.isFaceDown(spot)) {
      if (!isSecondTap) this.faceDownPress = { id: event.pointerId, spot };
      return;
    }

    this.press = {
      id: event.pointerId,
      spot,
      cards: cardsIn(controller.board.position, spot.pile),
      start,
      time: event.timeStamp,
      timer: 0,
      isSecondTap,
      travelled: 0,
    };
    this.scheduleFeedback(this.press, 0);
  }

  private scheduleFeedback(press: Press, step: number): void {
    const next = PRESS_FEEDBACK[step];
    if (!next) return;
    const show = () => {
      this.controller[next.method](press.spot);
      this.scheduleFeedback(press, step + 1);
    };
    press.timer = window.setTimeout(show, next.ms - (PRESS_FEEDBACK[step - 1]?.ms ?? 0));
  }

  private onPointerMove(event: PointerEvent): void {
    const { press, controller } = this;
    if (press?.id !== event.pointerId) return;
    const isOtherButtonDown = event.pointerType === "mouse" && event.buttons > 1;
    if (isOtherButtonDown) {
      this.cancel();
      return;
    }
    const point = this.pointOf(event);
    press.travelled = Math.max(press.travelled, distance(point, press.start));
    if (press.travelled <= DRAG_START_PX) return;
    if (!controller.held) controller.hold(press.spot);
    controller.board.drag(
      groupAt(controller.board.position, press.spot),
      this.draggedCorner(press, point),
    );
    if (press.travelled <= TAP_TOLERANCE_PX) return;
    clearTimeout(press.timer);
    controller.showCardsThatFit(null);
    controller.aim(this.dropAt(press, point));
  }

  private onPointerUp(event: PointerEvent): void {
    const { press, controller } = this;
    this.releasedAt = event.timeStamp;
    if (this.faceDownPress?.id === event.pointerId) controller.refuse(this.faceDownPress.spot);
    this.faceDownPress = null;
    if (press?.id !== event.pointerId) return;
    const point = this.pointOf(event);
    const { position, layout } = controller.board;
    const moveCount = controller.board.movesFrom(press.spot).length;
    const dragged = this.endPress();
    const isDrag = Math.max(press.travelled, distance(point, press.start)) > TAP_TOLERANCE_PX;
    if (isDrag) {
      const tableBox = this.viewport.scroller.getBoundingClientRect();
      const isOverTable = containsPoint({ x: event.clientX, y: event.clientY }, tableBox);
      const tableMove = isOverTable && this.dropAt(press, point);
      const pile = isOverTable ? pileForDrop(position, layout, point) : undefined;
      if (tableMove) controller.makeMove(tableMove);
      else if (pile !== undefined) controller.refuse(press.spot, pile);
      else controller.hold(null);
    } else if (event.timeStamp - press.time >= LONG_PRESS_MS) {
      // After a long press, a card with several destinations stays picked up until one is tapped.
      if (moveCount > 1) controller.pickUp(press.spot);
      else controller.hold(null);
    } else if (press.isSecondTap) {
      controller.hold(null);
    } else {
      // Put a slightly dragged card back first, or its shake would interrupt its glide home.
      if (dragged && moveCount === 0) this.viewport.redraw("none");
      controller.tap(press.spot);
      // A refused tap counts too, since the column may close up to make room for the reason.
      this.lastTap = { point, time: press.time, card: cardBox(layout, press.spot) };
    }
    const madeNoMove = controller.board.position === position;
    if (dragged && madeNoMove) this.viewport.redraw("undo");
  }

  /**
   * Chromium treats a quick swipe as a fling even where nothing scrolls, and then swallows the next
   * tap to stop the fling. Cancelling the touch move prevents that.
   */
  private onTouchMove(event: TouchEvent): void {
    const scrolls = (event.target as Element).matches(".scrolls :not(.movable)");
    if (event.cancelable && event.touches.length === 1 && !scrolls) event.preventDefault();
  }

  private onTouchEnd(event: TouchEvent): void {
    if (this.viewport.options.sound) unlockAudio();
    // The tap has been handled. The click that would follow would only delay its first frame.
    if (event.cancelable) event.preventDefault();
  }

  private onHover(event: PointerEvent): void {
    if (
      this.press ||
      !this.viewport.board ||
      this.controller.locked ||
      event.pointerType === "touch"
    )
      return;
    this.measureOrigin();
    this.controller.showCardsThatFit(spotAt(this.controller.board.layout, this.pointOf(event)));
  }

  /** Handles a click that comes with no pointer events, as one from a screen reader may. */
  private onClick(event: MouseEvent): void {
    const isFromPointer =
      event.detail > 0 || event.timeStamp - this.releasedAt < CLICK_AFTER_RELEASE_MS;
    if (isFromPointer || this.controller.locked) return;
    const spot = this.viewport.board?.spotOf(event.target);
    if (spot && this.controller.isDropAttempt(spot)) this.controller.dropHeldOn(spot.pile);
    else if (spot) this.controller.tap(spot);
  }

  /** A finger held still also opens the context menu, which would interrupt our long press. */
  private onContextMenu(event: MouseEvent): void {
    if (this.press || this.viewport.board?.spotOf(event.target)) event.preventDefault();
    if (event.button === 2 && (event as PointerEvent).pointerType !== "touch") this.cancel();
  }

  /** Ends the press. Returns true if cards had been dragged from their place. */
  private endPress(): boolean {
    const { press } = this;
    if (!press) return false;
    this.press = null;
    clearTimeout(press.timer);
    this.controller.showPressed(null);
    this.controller.showCardsThatFit(null);
    this.controller.board.release();
    return press.travelled > DRAG_START_PX;
  }

  /**
   * Whether this press is the second half of a double tap. A finger or a pen may land further from
   * the first tap than a mouse may, as long as it is where the tapped card was.
   */
  private repeatsTap(event: PointerEvent, point: Point): boolean {
    const tap = this.lastTap;
    if (!tap || event.timeStamp - tap.time > DOUBLE_TAP_MS) return false;
    const isLenient = event.pointerType !== "mouse" && containsPoint(point, tap.card);
    return (
      distance(point, tap.point) <=
      (isLenient ? DOUBLE_TAP_TOLERANCE_PX : DOUBLE_CLICK_TOLERANCE_PX)
    );
  }

  /**
   * If a group is picked up, a press on one of its destinations moves it there. A press anywhere else
   * puts the group back. Returns true if the press was such a move, or an attempt that was refused.
   */
  private dropHeldAt(event: PointerEvent, point: Point): boolean {
    const { controller } = this;
    if (!controller.held) return false;
    const { position, layout } = controller.board;
    const tableMove = moveForDrop(position, layout, controller.moves, {
      pointer: point,
      centre: point,
      scrolled: 0,
    });
    if (!tableMove) {
      const pile = pileForDrop(position, layout, point);
      const spot = spotAt(layout, point) ?? (pile === undefined ? null : { pile, index: -1 });
      const isRefused = spot !== null && controller.isDropAttempt(spot);
      if (isRefused) controller.dropHeldOn(spot.pile);
      else controller.hold(null);
      return isRefused;
    }
    controller.makeMove(tableMove);
    this.lastTap = {
      point,
      time: event.timeStamp,
      card: cardBox(controller.board.layout, tableMove.from),
    };
    return true;
  }

  private pressedSpot(event: PointerEvent, point: Point): Spot | null {
    const { board } = this.controller;
    const { layout } = board;
    // A screen reader presses the exact centre of a card's element, even if other cards cover that
    // point. So a press there goes to the event's target, and not to the card on top.
    const target = this.areElementsInOrder() ? board.spotOf(event.target) : null;
    const isAtCentre = target && distance(point, this.centre(cardBox(layout, target))) < 1.5;
    const hit = isAtCentre ? target : spotAt(layout, point);
    const isByFinger = !isAtCentre && event.pointerType === "touch";
    return hit && isByFinger ? correctNearMiss(layout, board.moves, hit, point) : hit;
  }

  private isFaceDown({ pile, index }: Spot): boolean {
    return index >= 0 && index < (this.controller.board.position.columns[pile]?.down ?? 0);
  }

  private dropAt(press: Press, pointer: Point): TableMove | undefined {
    const { position, layout } = this.controller.board;
    const centre = this.centre(this.draggedCorner(press, pointer));
    const scrolled = this.viewport.scrolled;
    return moveForDrop(position, layout, this.controller.board.movesFrom(press.spot), {
      pointer,
      centre,
      scrolled,
    });
  }

  /** Where the pressed card's corner is, so that it stays under the pointer as it was grabbed. */
  private draggedCorner({ spot, start }: Press, pointer: Point): Point {
    const { x, y } = cardBox(this.controller.board.layout, spot);
    return { x: x + pointer.x - start.x, y: y + pointer.y - start.y };
  }

  private centre({ x, y }: Point): Point {
    const { width, height } = this.controller.board.layout.card;
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * This is not called while a press moves, so that following the pointer never forces a layout.
   */
  private measureOrigin(): void {
    this.origin = this.viewport.origin();
  }

  private pointOf(event: MouseEvent): Point {
    return { x: event.clientX - this.origin.x, y: event.clientY - this.origin.y };
  }
}
