/**
 * The shapes that cards are made of: suits, ranks and ornaments. They are paths, so need no font.
 */
import type { CourtLetters } from "../types";
import { type Drawing, fill, line, placed } from "./drawing";

export const JACK = 11;
export const GOLD = "#d9a332";
export const IVORY = "#fbf7ec";

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

/** The four-pointed north star of the icon. */
export function star(x: number, y: number, size: number): string {
  const points = [`${x + size} ${y}`, `${x} ${y + size}`, `${x - size} ${y}`, `${x} ${y - size}`];
  return `M${points[3]}${points.map((point) => `Q${x} ${y} ${point}`).join("")}z`;
}

/** Clubs, diamonds, hearts and spades, each about 20 units across and centred on the origin. */
export const SUIT_PATHS = [
  `${oval(0, -6, 4.5)}${oval(-5.9, 2, 4.5)}${oval(5.9, 2, 4.5)}M-1.6-3Q-1-.5-3.5 0l2.6 3Q-1 8-3.8 10h7.6Q1 8 .9 3l2.6-3Q1-.5 1.6-3z`,
  "M0-10.6Q3.7-4.7 8.6 0 3.7 4.7 0 10.6-3.7 4.7-8.6 0-3.7-4.7 0-10.6z",
  "M0 10C-3 5.5-10 1.5-10-4.2-10-10.5-2-11.5 0-5.5 2-11.5 10-10.5 10-4.2 10 1.5 3 5.5 0 10z",
  "M0-10.6C-3-6-9.3-2.5-9.3 2.3c0 4.6 5.6 5.8 8.3 2Q-1.2 8.2-3.8 10h7.6Q1.2 8.2 1 4.3c2.7 3.8 8.3 2.6 8.3-2C9.3-2.5 3-6 0-10.6z",
];

/** A suit's sign, `size` across and centred on the point. A negative size turns it upside down. */
export const pip = (suit: number, x: number, y: number, size: number): Drawing =>
  placed(fill(SUIT_PATHS[suit] ?? ""), x, y, size / 20);

/** The pen strokes of each rank from the Ace up, 20 units tall, with their width. */
const RANK_STROKES: readonly (readonly [path: string, width: number])[] = [
  ["M0 20 7.5 0 15 20M2.6 14h9.8", 15],
  ["M1 5C1.3 2 3.7 0 7 0s6 2 6 5.3C13 10.5 5 14 1 20h12.5", 14],
  ["M1.5 0h11L6 8c4.5 0 7.3 2.2 7.3 6S10.5 20 6.8 20Q2.6 20 .7 17", 14],
  ["M10.5 20V0L0 14.5h14.5", 14],
  ["M12.5 0H3L2 9q2.2-1.5 5-1.5c4 0 6.3 2.5 6.3 6.2S10.5 20 6.8 20Q2.6 20 .7 17", 14],
  [`M9.5 0Q3.5 5 1.2 11.5${oval(7, 13.8, 6.3, 6.2)}`, 14],
  ["M.5 0h13Q7 9 5 20", 14],
  [oval(7, 4.6, 5.2, 4.6) + oval(7, 14.6, 6.3, 5.4), 14],
  [`M4.5 20q6-5 8.3-11.5${oval(7, 6.2, 6.3, 6.2)}`, 14],
  ["M-.5 2.5 2.5 0v20M8.5 6a5.2 6 0 0 1 10.4 0v8a5.2 6 0 0 1-10.4 0z", 19],
  ["M5.5 0H12v14a5.5 6 0 0 1-11 .5", 13],
  [`${oval(8, 9.8, 8, 9.8)}M9 13.5l7 7`, 16],
  ["M1 0v20M13 0 1 13M5.6 8.5 14 20", 14],
];

/** Other countries' letters for the Ace, Jack, Queen and King. */
const B = ["M1 9.5h6a4.7 4.7 0 0 0 0-9.5H1v20h7a5.2 5.2 0 0 0 0-10.5z", 14] as const;
const D = ["M1 0v20h4c12.5 0 12.5-20 0-20z", 15] as const;
const LOCAL_LETTER_STROKES: Record<CourtLetters, Record<number, (typeof RANK_STROKES)[number]>> = {
  JQK: {},
  BDK: { 11: B, 12: D },
  VDR: {
    11: ["M0 0 7.5 20 15 0", 15],
    12: D,
    13: ["M1 20V0h6a5.5 5.5 0 0 1 0 11H1m6 0 6.5 9", 14],
  },
  ВДК: {
    1: ["M0 0h15M7.5 0v20", 15],
    11: B,
    12: ["M0 21v-4.5h16V21M13.5 16.5V0h-8Q5.5 11 2 16.5", 16],
  },
};

const strokesOf = (rank: number, courts: CourtLetters) =>
  LOCAL_LETTER_STROKES[courts][rank] ?? RANK_STROKES[rank - 1] ?? ["", 0];

/** The height of the index as drawn, margins included: a strip this tall shows all of it. */
export const INDEX_HEIGHT = 30;

export const rankArt = (rank: number, weight: number, courts: CourtLetters): Drawing =>
  line(strokesOf(rank, courts)[0], weight);

export interface IndexStyle {
  readonly bold: boolean;
  readonly courts: CourtLetters;
}

/**
 * The rank and suit side by side, from the top left corner. Both are narrowed if they would be
 * wider than `room`.
 */
export function indexArt(
  rank: number,
  suit: number,
  { bold, courts }: IndexStyle,
  room: number,
): Drawing {
  const [, width] = strokesOf(rank, courts);
  const fit = Math.min(1, room / (width + 34.5));
  return [
    placed(rankArt(rank, bold ? 4.2 : 3.4, courts), 6.6 * fit, 5.8, fit, 1),
    pip(suit, (width + 21.6) * fit, 15.8, 20 * fit),
  ];
}
