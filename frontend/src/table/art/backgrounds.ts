/**
 * Draws the blank face, the back and the empty slot, with their highlights. Units are CSS pixels.
 * `Highlight` in viewport.ts says what the highlights mean.
 */
import type { Size } from "../layout";
import type { CardBack } from "../types";
import { BACK_ART } from "./backs";
import { TINTS } from "./colours";
import { clipped, type Drawing, fill, line, placed, shadowed } from "./drawing";

const NAVY = "#0b2239";
const GREEN = "#5cf0b8";
const GOLD = "#ffc94d";

/** The highlights that draw outside a card's edge, and so show even when it is covered. */
export const HALO_HIGHLIGHTS = ["held", "picked", "hinted", "hint-target", "target", "focused"];

export const cornerRadius = (card: Size): number => card.width * 0.07 + 1;
const ringWidth = (card: Size): number => Math.max(2, card.width * 0.032);
/** How far beyond its edges a card may draw, without a halo and with one. */
export const paintMargin = (card: Size, halo: boolean): number =>
  halo ? ringWidth(card) * 6 : Math.max(1, card.width * 0.007) + 0.25;

/** The path of the card's edge, or of a line `outside` pixels outside it. */
function outline(card: Size, outside = 0): string {
  const [corner, radius] = [cornerRadius(card), cornerRadius(card) + outside];
  const [across, down] = [card.width - 2 * corner, card.height - 2 * corner];
  const arc = (x: number, y: number) => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  const right = `h${across}${arc(1, 1)}v${down}${arc(-1, 1)}`;
  return `M${corner} ${-outside}${right}h${-across}${arc(-1, -1)}v${-down}${arc(1, -1)}z`;
}

/** A ring around the card, between two distances from its edge. */
const ringBetween = (card: Size, from: number, to: number, colour: string): Drawing =>
  line(outline(card, (from + to) / 2), to - from, colour);

const hairline = (card: Size): Drawing =>
  placed(fill(outline(card, Math.max(0.75, card.width * 0.007)), "#0b1c2b66"), 0, -0.25);

function halo(card: Size, highlights: readonly string[]): Drawing {
  const ring = ringWidth(card);
  const has = (highlight: string) => highlights.includes(highlight);
  const glow = (colour: string) => shadowed(ringBetween(card, 0, ring, colour), colour, ring * 4);
  const lifted = shadowed(fill(outline(card), NAVY), "#020b1280", ring * 3, ring * 1.5);
  return [
    has("held") ? lifted : [],
    has("hinted") || has("hint-target") ? glow(GOLD) : [],
    has("target") ? glow(GREEN) : [],
    has("picked") ? ringBetween(card, 0, ring * 0.75, "#0c7a57") : [],
    // White between dark lines shows on any felt and over other cards.
    has("focused")
      ? [ringBetween(card, -1, ring * 2.25, NAVY), ringBetween(card, ring / 2, ring * 1.7, "#fff")]
      : [],
  ];
}

export function faceBackground(
  card: Size,
  background: string,
  highlights: readonly string[],
): Drawing {
  const tint = Object.entries(TINTS).find(([highlight]) => highlights.includes(highlight))?.[1];
  return [
    highlights.includes("marked") ? ringBetween(card, 0, 1, "#0c7a57") : hairline(card),
    halo(card, highlights),
    fill(outline(card), tint ?? background),
    highlights.includes("fits") ? ringBetween(card, -ringWidth(card), 0, "#2f8ae0") : [],
  ];
}

export function cardBack(card: Size, back: CardBack): Drawing {
  const scale = Math.max(card.width / 100, card.height / 140);
  const art = placed(BACK_ART[back], (card.width - 100 * scale) / 2, 0, scale);
  const border = ringBetween(card, -Math.max(1, card.width * 0.014), 0, "#c5d2cf");
  return [hairline(card), clipped(art, outline(card, -0.5)), border];
}

export const slotBackground = (card: Size, highlights: readonly string[]): Drawing => [
  fill(outline(card), "#03121a2e"),
  ringBetween(card, -Math.max(1, card.width * 0.012), 0, "#fbf7ec66"),
  halo(card, highlights),
];
