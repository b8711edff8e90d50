import { boxOf } from "./aim";
import type { Board } from "./board";
import { div } from "./dom";
import { groupAt, pilesOf } from "./piles";
import type { Course } from "./sprite";

const FLIGHT_MS = 4200;
const PARADE_MS = 2600;

const smooth = (t: number): number => (t >= 1 ? 1 : t * t * (3 - 2 * t));

/**
 * The sky lights up, and the cards stream off the foundations in a ribbon, once round the table and
 * home again. Returns a function that stops it early.
 */
export function celebrate(board: Board): () => void {
  const glow = div(board.pace > 0 ? "sky rising" : "sky");
  board.element.prepend(glow);
  if (board.pace === 0) return () => glow.remove();
  const { position, layout } = board;
  const spots = pilesOf(position)
    .flatMap((_, pile) => groupAt(position, { pile, index: 0 }))
    .sort((a, b) => b.index - a.index);
  // On an upright phone the win screen covers the lower half.
  const reach = Math.min(layout.size.height, layout.size.width);
  const duration = FLIGHT_MS + PARADE_MS;
  const sprites = spots.map((spot, order) => {
    const home = boxOf(layout, spot);
    const wait = (order / spots.length) * PARADE_MS;
    // All end together, so that each stays raised and the later ones slide home beneath it.
    const course: Course = (progress) => {
      const t = Math.max(0, Math.min(1, (progress * duration - wait) / FLIGHT_MS));
      const away = smooth(Math.min(t, 1 - t) / 0.16);
      const angle = 2 * Math.PI * t * 1.25 - 1;
      const ripple = 0.9 + 0.1 * Math.sin(angle * 5);
      const x = ((layout.size.width - home.width) / 2) * (1 + 0.94 * ripple * Math.cos(angle));
      const y = ((reach - home.height) / 2) * (1 + 0.94 * ripple * Math.sin(angle));
      return { x: (x - home.x) * away, y: (y - home.y) * away, spin: smooth(t) % 1 };
    };
    const sprite = board.spriteAt(spot);
    sprite.perform(course, { duration, delay: 300 }, spots.length - order);
    return sprite;
  });
  board.onChange();
  return () => {
    glow.remove();
    for (const sprite of sprites) sprite.rest();
    board.onChange();
  };
}
