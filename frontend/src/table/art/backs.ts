import type { Back } from "../types";
import { fill, GOLD, IVORY, line, oval, picture, placed, star } from "./shapes";

const pine = (x: number, y: number, scale: number): string =>
  placed(fill("M0-44l9 16H5l10 15H9L20 3H3v9h-6V3h-17l11-16h-6l10-15h-4z", "#082a26"), x, y, scale);

const diamond = (size: number): string =>
  `M50 ${70 - size}l${size * 0.7} ${size}L50 ${70 + size}l${size * -0.7} ${-size}z`;

const frieze = (y: number): string => [14, 32, 50, 68, 86].map((x) => star(x, y, 5)).join("");

/** Each lies on a gradient from the style sheet. Mostly only the top edge shows, so each has a border there. */
const SCENES: Readonly<Record<Back, string>> = {
  aurora:
    fill("M0 9C28 22 58-6 100 2v9C60 2 32 32 0 20z", "#6ff0c05c") +
    fill("M0 40C30 62 60 8 100 20v34C62 42 34 100 0 76z", "#6ff0c02e") +
    fill("M0 60C32 82 62 28 100 40v14C62 42 34 100 0 76z", "#6ff0c066") +
    fill("M0 118l20-20 18 17 12-9 14 11 19-23 17 19v27H0z", "#0a1c2b") +
    fill(star(28, 36, 8) + star(72, 72, 5) + star(14, 6, 3.5), IVORY),
  pines:
    line(`M5 9${"l5-4 5 4".repeat(9)}`, 1.4, "#bfeedd") +
    fill(oval(66, 38, 13), IVORY) +
    fill("M0 116q50-16 100 0v24H0z", "#082a26") +
    pine(22, 102, 0.8) +
    pine(50, 98, 1.1) +
    pine(79, 104, 0.7),
  nugget:
    line(diamond(56) + diamond(44), 1.2, GOLD) +
    fill(star(50, 70, 28) + frieze(7) + frieze(133), GOLD),
};

/** The back of a card, as an element that fills its parent. */
export function backArt(back: Back): HTMLElement {
  const paper = document.createElement("div");
  paper.className = `paper back-${back}`;
  paper.innerHTML = picture(SCENES[back], 140);
  paper.firstElementChild?.setAttribute("preserveAspectRatio", "xMidYMin slice");
  return paper;
}
