import type { Card } from "../engine";
import { type AnimationPath, AnimationTimer, easeOut, type Timing } from "./animation";
import { div, highlightsOf, setPosition } from "./dom";
import type { Point } from "./layout";
import type { Pose } from "./paint/scene";
import type { Spot } from "./piles";

/**
 * Values of `Sprite.lift`. Moving cards are painted over resting cards, and dragged cards over
 * both.
 */
export const LIFT_MOVING = 1;
const LIFT_DRAGGED = 1000;
/** Painting order is by lift, then by pile, then by index within the pile. */
const PILE_LEVELS = 128;
const LIFT_LEVELS = 32 * PILE_LEVELS;

const NO_HIGHLIGHTS: readonly string[] = [];
const ORIGIN: Point = { x: 0, y: 0 };

/**
 * One card on the table: an invisible element that takes input, and a picture on the canvas. The
 * element jumps to each new place at once and only the picture is animated, so input never has to
 * wait for an animation.
 */
export class Sprite {
  readonly element = div("card");
  faceUp = false;
  /** The height at which the rank and suit are drawn while another card covers this one. */
  indexHeight = 0;
  /** Cards with a higher lift are painted on top. It is 0 for a card at rest. */
  lift = 0;
  private restingPoint: Point | null = null;
  private spot: Spot = { pile: -1, index: 0 };
  private animation: { readonly timer: AnimationTimer; readonly path: AnimationPath } | null = null;
  private turnTimer: AnimationTimer | null = null;
  private turnProgress = 1;
  private offset: ReturnType<AnimationPath> = ORIGIN;

  constructor(readonly card: Card) {}

  get isMoving(): boolean {
    return this.animation !== null || this.turnTimer !== null;
  }

  turnOver(duration: number): void {
    this.faceUp = !this.faceUp;
    this.turnTimer = duration > 0 ? new AnimationTimer({ duration, delay: 0 }) : null;
    this.turnProgress = duration > 0 ? 0 : 1;
  }

  /**
   * Whether the card is at this point, or gliding to it. False for a dragged card even if it is
   * exactly there, since it still has to be put down.
   */
  isHeadedFor({ x, y }: Point, slack = 0): boolean {
    return (
      this.restingPoint?.x === x &&
      Math.abs(this.restingPoint.y - y) <= slack &&
      this.lift !== LIFT_DRAGGED
    );
  }

  /** Records the card's pile and index. Returns true if it has changed piles. */
  setSpot(spot: Spot): boolean {
    const isNewToPile = spot.pile !== this.spot.pile;
    this.spot = spot;
    return isNewToPile;
  }

  jump(to: Point): void {
    this.stopAnimation();
    this.restingPoint = to;
    setPosition(this.element, to);
  }

  /** Moves the picture during a drag. The element stays where it is. */
  dragTo(to: Point): void {
    this.stopAnimation();
    this.restingPoint = to;
    this.lift = LIFT_DRAGGED;
  }

  /** Moves the element to `to` at once, and animates the picture there from `from`. */
  glide(to: Point, timing: Timing, from = this.visiblePosition() ?? to): void {
    const { lift } = this;
    const lag = { x: from.x - to.x, y: from.y - to.y };
    this.jump(to);
    const path: AnimationPath = (progress) => {
      const left = 1 - easeOut(progress);
      return { x: lag.x * left, y: lag.y * left };
    };
    this.animate(path, timing, Math.min(lift, LIFT_MOVING));
  }

  /** Starts an animation, replacing any that is running. The card keeps `lift` until it ends. */
  animate(path: AnimationPath, timing: Timing, lift: number): void {
    this.animation = { timer: new AnimationTimer(timing), path };
    this.offset = path(0);
    this.lift = lift;
  }

  stopAnimation(): void {
    this.animation = null;
    this.offset = ORIGIN;
    this.lift = 0;
  }

  /** Advances the card's animations to the time `now`. */
  advance(now: number): void {
    const { animation, turnTimer } = this;
    if (animation) {
      const progress = animation.timer.progress(now);
      if (progress < 1) this.offset = animation.path(progress);
      else this.stopAnimation();
    }
    if (turnTimer) {
      this.turnProgress = Math.min(1, turnTimer.progress(now));
      if (this.turnProgress === 1) this.turnTimer = null;
    }
  }

  pose(): Pose {
    const { restingPoint, offset, spot, turnProgress } = this;
    const isPastHalfTurn = turnProgress > 0.5;
    // `faceUp` changes when a turn starts, so for the first half of the turn the other side shows.
    const showsFace = this.faceUp === isPastHalfTurn;
    return {
      x: (restingPoint?.x ?? 0) + offset.x,
      y: (restingPoint?.y ?? 0) + offset.y,
      side: showsFace ? "face" : "back",
      shownCard: showsFace ? this.card : null,
      level: this.lift * LIFT_LEVELS + spot.pile * PILE_LEVELS + spot.index,
      highlights: this.faceUp ? highlightsOf(this.element) : NO_HIGHLIGHTS,
      indexHeight: this.indexHeight,
      spin: offset.spin ?? 0,
      widthScale: turnProgress === 1 ? 1 : Math.abs(Math.cos(turnProgress * Math.PI)),
    };
  }

  private visiblePosition(): Point | null {
    return (
      this.restingPoint && {
        x: this.restingPoint.x + this.offset.x,
        y: this.restingPoint.y + this.offset.y,
      }
    );
  }
}
