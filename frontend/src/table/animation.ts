/** How long the table's animations last, and how they progress. */
import type { Point } from "./layout";
import type { AnimationSpeed, TableOptions } from "./types";

const SCALE_BY_SPEED: Readonly<Record<AnimationSpeed, number>> = {
  slow: 1.8,
  normal: 1,
  fast: 0.55,
  off: 0,
};
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const FRAME_MS = 16;

/** What to multiply the usual length of an animation by. At 0 nothing is animated. */
export const animationScale = ({ speed }: Pick<TableOptions, "speed">): number =>
  reducedMotion.matches || document.hidden ? 0 : SCALE_BY_SPEED[speed];

/** An animation's length and the wait before it starts, in milliseconds. */
export interface Timing {
  readonly duration: number;
  readonly delay: number;
}

/**
 * Given an animation's progress from 0 to 1, returns the card's offset from its resting place and
 * its rotation in whole turns.
 */
export type AnimationPath = (progress: number) => Point & { readonly spin?: number };

export const easeOut = (progress: number): number => 1 - (1 - progress) ** 4;

/**
 * Measures an animation's progress. The animation counts as having started one frame before the
 * first reading, so that its first frame already shows movement.
 */
export class AnimationTimer {
  private start: number | undefined;

  constructor(private readonly timing: Timing) {}

  /** 0 during the delay, and 1 or more once the animation has finished. */
  progress(now: number): number {
    this.start ??= now - FRAME_MS + this.timing.delay;
    return Math.max(0, (now - this.start) / this.timing.duration);
  }
}
