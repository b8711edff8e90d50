import { type Card, SUIT_WORDS, suitOf } from "../engine";

import { type Cut, faceArt } from "./art/face";
import { div, translation } from "./dom";
import type { Point } from "./layout";
import type { Spot } from "./piles";
import type { Back } from "./types";

export interface Look {
  readonly cut: Cut;
  readonly back: Back;
}

export interface Timing {
  readonly duration: number;
  readonly delay: number;
}

const EASE_OUT = "cubic-bezier(.2,.8,.3,1)";
const HALF_TURN_MS = 110;
const ORIGIN: Point = { x: 0, y: 0 };

export const backPaper = (back: Back): HTMLElement => div(`paper back ${back}`);

/**
 * One card on the table. Its element goes to each new place at once, and only the paper inside is
 * animated there, so that input never has to wait for a card or chase it.
 */
export class Sprite {
  readonly element = div("card");
  private paper = div("paper", this.element);
  private look: Look | null = null;
  private faceUp = false;
  private indexScale = 1;
  private at: Point | null = null;
  private spot: Spot | null = null;
  private lift = 0;
  private motion: Animation | null = null;
  /** How far from its element the paper was when its glide began. */
  private lag = ORIGIN;

  constructor(private readonly card: Card) {}

  /** Shows one side. A face is in the document only while it is up. */
  dress(look: Look, faceUp: boolean, animated: boolean): void {
    if (look === this.look && faceUp === this.faceUp) return;
    const old = this.paper;
    const turns = animated && faceUp !== this.faceUp;
    this.rest();
    this.paper = faceUp ? this.face(look.cut, turns) : backPaper(look.back);
    this.element.replaceChildren(this.paper);
    this.look = look;
    this.faceUp = faceUp;
    if (turns) this.turn(faceUp ? old : null);
  }

  /** A covered face drops its pips, which would only crowd the index. */
  cover(covered: boolean): void {
    this.element.classList.toggle("covered", covered && this.faceUp);
  }

  /** Shrinks the index, to fit a thin strip. */
  scaleIndex(scale: number): void {
    if (scale === this.indexScale) return;
    this.indexScale = scale;
    this.fitIndex(this.paper);
  }

  /** Whether it is there already, or on its way. A card let go exactly there still has to land. */
  restsAt({ x, y }: Point, slack = 0): boolean {
    const letGo = !this.motion && this.lift > 0;
    return this.at?.x === x && Math.abs(this.at.y - y) <= slack && !letGo;
  }

  /** Takes its turn in a pile's stacking order, and tells whether the pile is new to it. */
  join(spot: Spot): boolean {
    const arrives = spot.pile !== this.spot?.pile;
    this.spot = spot;
    this.raise(this.lift);
    return arrives;
  }

  jump(to: Point): void {
    this.motion?.cancel();
    this.motion = null;
    this.at = to;
    this.element.style.transform = translation(to);
  }

  /** Goes to `to`, with the paper following from `from`, or from wherever it now appears. */
  glide(to: Point, timing: Timing, from = this.appearsAt() ?? to): void {
    this.jump(to);
    const lag = { x: from.x - to.x, y: from.y - to.y };
    this.perform(
      { transform: [translation(lag), "none"] },
      { ...timing, easing: EASE_OUT, fill: "backwards" },
    );
    this.lag = lag;
  }

  /** Plays an animation in place of any earlier one. */
  perform(frames: PropertyIndexedKeyframes, options: KeyframeAnimationOptions): void {
    this.motion?.cancel();
    this.lag = ORIGIN;
    this.motion = this.paper.animate(frames, options);
    this.motion.onfinish = () => this.rest();
  }

  /** Lifts the card over those at rest, until its animation ends. */
  raise(lift: number): void {
    this.lift = lift;
    this.element.style.zIndex = String(lift + (this.spot?.index ?? 0));
  }

  rest(): void {
    this.motion?.cancel();
    this.motion = null;
    this.raise(0);
  }

  private appearsAt(): Point | null {
    const left = 1 - (this.motion?.effect?.getComputedTiming().progress ?? 1);
    return this.at && { x: this.at.x + this.lag.x * left, y: this.at.y + this.lag.y * left };
  }

  /** A face that is turning up cannot be seen yet, so drawing it need not delay the move. */
  private face(cut: Cut, turning: boolean): HTMLElement {
    const paper = div(`paper face ${SUIT_WORDS[suitOf(this.card)]}`);
    const paint = () => {
      paper.innerHTML = faceArt(this.card, cut);
      this.fitIndex(paper);
    };
    if (turning) setTimeout(paint, HALF_TURN_MS / 2);
    else paint();
    return paper;
  }

  private fitIndex(paper: HTMLElement): void {
    paper.firstElementChild?.lastElementChild?.setAttribute(
      "transform",
      `scale(${this.indexScale})`,
    );
  }

  private turn(back: HTMLElement | null): void {
    const timing = { duration: HALF_TURN_MS, fill: "backwards" } as const;
    const delay = back ? HALF_TURN_MS : 0;
    this.paper.animate({ scale: ["0 1.06", "1 1"] }, { ...timing, delay, easing: "ease-out" });
    if (!back) return;
    this.element.append(back);
    const away = back.animate(
      { scale: ["1 1", "0 1.06"] },
      { ...timing, fill: "both", easing: "ease-in" },
    );
    away.onfinish = () => back.remove();
  }
}
