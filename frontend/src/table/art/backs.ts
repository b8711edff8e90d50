import type { CardBack } from "../types";
import { type Drawing, fill, line, placed, verticalGradient } from "./drawing";
import { GOLD, IVORY, oval, star } from "./shapes";

const FOREST = "#082a26";
const PINE = fill("M0-44l9 16H5l10 15H9L20 3H3v9h-6V3h-17l11-16h-6l10-15h-4z", FOREST);
const starsAt = (y: number): string => [14, 32, 50, 68, 86].map((x) => star(x, y, 5)).join("");

/**
 * The card backs, 100 by 140 units. Usually only the top edge shows, so each has a pattern there.
 */
export const BACK_ART: Readonly<Record<CardBack, Drawing>> = {
  aurora: [
    verticalGradient(100, 140, [
      [0, "#173f6b"],
      [0.3, "#12304f"],
      [1, "#14584f"],
    ]),
    fill("M0 9C28 22 58-6 100 2v9C60 2 32 32 0 20z", "#6ff0c05c"),
    fill("M0 40C30 62 60 8 100 20v34C62 42 34 100 0 76z", "#6ff0c02e"),
    fill("M0 60C32 82 62 28 100 40v14C62 42 34 100 0 76z", "#6ff0c066"),
    fill("M0 118l20-20 18 17 12-9 14 11 19-23 17 19v27H0z", "#0a1c2b"),
    fill(star(28, 36, 8) + star(72, 72, 5) + star(14, 6, 3.5), IVORY),
  ],
  pines: [
    verticalGradient(100, 140, [
      [0.15, "#17594c"],
      [1, "#4fa88a"],
    ]),
    line(`M5 9${"l5-4 5 4".repeat(9)}`, 1.4, "#bfeedd"),
    fill(oval(66, 38, 13), IVORY),
    fill("M0 116q50-16 100 0v24H0z", FOREST),
    placed(PINE, 22, 102, 0.8),
    placed(PINE, 50, 98, 1.1),
    placed(PINE, 79, 104, 0.7),
  ],
  nugget: [
    verticalGradient(100, 140, [
      [0, "#84293a"],
      [1, "#4a1826"],
    ]),
    line("M50 14l39.2 56L50 126 10.8 70zM50 26l30.8 44L50 114 19.2 70z", 1.2, GOLD),
    fill(star(50, 70, 28) + starsAt(7) + starsAt(133), GOLD),
  ],
};
