import type { Card } from "../engine";
import { div, marksOf, place } from "./dom";
import type { Point } from "./layout";
import type { Pose } from "./paint/scene";
import type { Spot } from "./piles";

export interface Timing {
  readonly duration: number;
  readonly delay: number;
}

/** How far from its place a card appears as a motion goes from 0 to 1, and its spin in turns. */
export type Course = (progress: number) => Point & { readonly spin?: number };

/** Cards in the air lie above those at rest, and cards in the hand above both. */
export const AIR = 1;
const HAND = 1000;
const PILE_LEVELS = 128;
const LIFT_LEVELS = 32 * PILE_LEVELS;
const FRAME_MS = 16;
const NO_MARKS: readonly string[] = [];
const ORIGIN: Point = { x: 0, y: 0 };

export const eased = (progress: number): number => 1 - (1 - progress) ** 4;

/** Starts at the first frame that asks, one frame in, so that this frame already shows movement. */
class Timer {
  private start: number | undefined;

  constructor(private readonly timing: Timing) {}

  progress(now: number): number {
    this.start ??= now - FRAME_MS + this.timing.delay;
    return Math.max(0, (now - this.start) / this.timing.duration);
  }
}

/**
 * One card on the table. Its element is unseen and goes to each new place at once. Only the picture
 * is animated there, so that input never has to wait for a card or chase it.
 */
export class Sprite {
  readonly element = div("card");
  faceUp = false;
  /** The height of its index while it is covered. */
  index = 0;
  lift = 0;
  private at: Point | null = null;
  private spot: Spot = { pile: -1, index: 0 };
  private motion: { readonly timer: Timer; readonly course: Course } | null = null;
  private turning: Timer | null = null;
  private turned = 1;
  private offset: ReturnType<Course> = ORIGIN;

  constructor(readonly card: Card) {}

  get isMoving(): boolean {
    return this.motion !== null || this.turning !== null;
  }

  turnOver(duration: number): void {
    this.faceUp = !this.faceUp;
    this.turning = duration > 0 ? new Timer({ duration, delay: 0 }) : null;
    this.turned = duration > 0 ? 0 : 1;
  }

  /** Whether it is there already, or on its way. A card let go exactly there still has to land. */
  restsAt({ x, y }: Point, slack = 0): boolean {
    return this.at?.x === x && Math.abs(this.at.y - y) <= slack && this.lift !== HAND;
  }

  /** Takes its turn in a pile's stacking order, and tells whether the pile is new to it. */
  join(spot: Spot): boolean {
    const arrives = spot.pile !== this.spot.pile;
    this.spot = spot;
    return arrives;
  }

  jump(to: Point): void {
    this.rest();
    this.at = to;
    place(this.element, to);
  }

  /** Takes its picture to `to`, until it is let go and glides on from there. */
  carryTo(to: Point): void {
    this.rest();
    this.at = to;
    this.lift = HAND;
  }

  /** Goes to `to`, with its picture following from `from`, or from wherever it now appears. */
  glide(to: Point, timing: Timing, from = this.appearsAt() ?? to): void {
    const { lift } = this;
    const lag = { x: from.x - to.x, y: from.y - to.y };
    this.jump(to);
    const course: Course = (progress) => {
      const left = 1 - eased(progress);
      return { x: lag.x * left, y: lag.y * left };
    };
    this.perform(course, timing, Math.min(lift, AIR));
  }

  /** Follows a course in place of any earlier one, lifted until it ends. */
  perform(course: Course, timing: Timing, lift: number): void {
    this.motion = { timer: new Timer(timing), course };
    this.offset = course(0);
    this.lift = lift;
  }

  rest(): void {
    this.motion = null;
    this.offset = ORIGIN;
    this.lift = 0;
  }

  /** Moves its picture on to the time `now`. */
  advance(now: number): void {
    const { motion, turning } = this;
    if (motion) {
      const progress = motion.timer.progress(now);
      if (progress < 1) this.offset = motion.course(progress);
      else this.rest();
    }
    if (turning) {
      this.turned = Math.min(1, turning.progress(now));
      if (this.turned === 1) this.turning = null;
    }
  }

  pose(): Pose {
    const { at, offset, spot, turned } = this;
    const showsFace = this.faceUp === turned > 0.5;
    return {
      x: (at?.x ?? 0) + offset.x,
      y: (at?.y ?? 0) + offset.y,
      side: showsFace ? "face" : "back",
      subject: showsFace ? this.card : null,
      level: this.lift * LIFT_LEVELS + spot.pile * PILE_LEVELS + spot.index,
      marks: this.faceUp ? marksOf(this.element) : NO_MARKS,
      index: this.index,
      spin: offset.spin ?? 0,
      breadth: turned === 1 ? 1 : Math.abs(Math.cos(turned * Math.PI)),
    };
  }

  private appearsAt(): Point | null {
    return this.at && { x: this.at.x + this.offset.x, y: this.at.y + this.offset.y };
  }
}
