import type { AnimationPath } from "./animation";
import type { BoardView } from "./board-view";
import { div } from "./dom";
import { cardBox } from "./hit-test";
import { groupAt, pilesOf } from "./piles";

const FLIGHT_MS = 4200;
/** The time from the first card's start to the last card's. */
const STAGGER_MS = 2600;

const smoothStep = (t: number): number => (t >= 1 ? 1 : t * t * (3 - 2 * t));

/**
 * The win animation. The background glows, and the cards leave the foundations one after another,
 * circle the table and return. Returns a function that stops it early.
 */
export function celebrate(board: BoardView): () => void {
  const glow = div(board.animationScale > 0 ? "sky rising" : "sky");
  board.element.prepend(glow);
  if (board.animationScale === 0) return () => glow.remove();
  const { position, layout } = board;
  const spots = pilesOf(position)
    .flatMap((_, pile) => groupAt(position, { pile, index: 0 }))
    .sort((a, b) => b.index - a.index);
  // On an upright phone the win screen covers the lower half.
  const orbitHeight = Math.min(layout.size.height, layout.size.width);
  const duration = FLIGHT_MS + STAGGER_MS;
  const sprites = spots.map((spot, order) => {
    const home = cardBox(layout, spot);
    const wait = (order / spots.length) * STAGGER_MS;
    // Every animation ends at the same time, so a card that has returned keeps its lift and the
    // later cards slide in beneath it.
    const path: AnimationPath = (progress) => {
      const t = Math.max(0, Math.min(1, (progress * duration - wait) / FLIGHT_MS));
      // `away` is 0 on the foundation and 1 on the orbit. The card makes one and a quarter
      // circuits, on an ellipse with a slightly wavy edge.
      const away = smoothStep(Math.min(t, 1 - t) / 0.16);
      const angle = 2 * Math.PI * t * 1.25 - 1;
      const ripple = 0.9 + 0.1 * Math.sin(angle * 5);
      const x = ((layout.size.width - home.width) / 2) * (1 + 0.94 * ripple * Math.cos(angle));
      const y = ((orbitHeight - home.height) / 2) * (1 + 0.94 * ripple * Math.sin(angle));
      return { x: (x - home.x) * away, y: (y - home.y) * away, spin: smoothStep(t) % 1 };
    };
    const sprite = board.spriteAt(spot);
    sprite.animate(path, { duration, delay: 300 }, spots.length - order);
    return sprite;
  });
  board.onChange();
  return () => {
    glow.remove();
    for (const sprite of sprites) sprite.stopAnimation();
    board.onChange();
  };
}
