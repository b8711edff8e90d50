import type { AnimationSpeed, TableOptions } from "./types";

const PACES: Readonly<Record<AnimationSpeed, number>> = {
  slow: 1.8,
  normal: 1,
  fast: 0.55,
  off: 0,
};
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** What to multiply the usual length of an animation by. At 0 there is none. */
export const animationScale = ({ speed }: Pick<TableOptions, "speed">): number =>
  stillness.matches || document.hidden ? 0 : PACES[speed];
