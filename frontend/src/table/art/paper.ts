/** The blank card, its back, an empty place, and the highlights on them. In CSS pixels. */
import type { Size } from "../layout";
import type { CardBack } from "../types";
import { BACK_ART } from "./backs";
import { TINTS } from "./colours";
import { clipped, type Drawing, fill, line, placed, shadowed } from "./drawing";

const NAVY = "#0b2239";
const GO = "#5cf0b8";
const GOLD = "#ffc94d";

/** The marks that draw around a card, and so show beside the cards that cover it. */
export const HALOS = ["held", "picked", "hinted", "hint-target", "target", "focused"];

export const cornerOf = (card: Size): number => card.width * 0.07 + 1;
const ringOf = (card: Size): number => Math.max(2, card.width * 0.032);
/** How far beyond its edges a card may draw, without a halo and with one. */
export const reachOf = (card: Size, halo: boolean): number =>
  halo ? ringOf(card) * 6 : Math.max(1, card.width * 0.007) + 0.25;

/** The card's edge, or a line that far outside it. */
function outline(card: Size, outside = 0): string {
  const [corner, radius] = [cornerOf(card), cornerOf(card) + outside];
  const [across, down] = [card.width - 2 * corner, card.height - 2 * corner];
  const arc = (x: number, y: number) => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  const right = `h${across}${arc(1, 1)}v${down}${arc(-1, 1)}`;
  return `M${corner} ${-outside}${right}h${-across}${arc(-1, -1)}v${-down}${arc(1, -1)}z`;
}

/** A band around the card, between two distances from its edge. */
const band = (card: Size, from: number, to: number, colour: string): Drawing =>
  line(outline(card, (from + to) / 2), to - from, colour);

const hairline = (card: Size): Drawing =>
  placed(fill(outline(card, Math.max(0.75, card.width * 0.007)), "#0b1c2b66"), 0, -0.25);

function halo(card: Size, marks: readonly string[]): Drawing {
  const ring = ringOf(card);
  const has = (mark: string) => marks.includes(mark);
  const glow = (colour: string) => shadowed(band(card, 0, ring, colour), colour, ring * 4);
  const lifted = shadowed(fill(outline(card), NAVY), "#020b1280", ring * 3, ring * 1.5);
  return [
    has("held") ? lifted : [],
    has("hinted") || has("hint-target") ? glow(GOLD) : [],
    has("target") ? glow(GO) : [],
    has("picked") ? band(card, 0, ring * 0.75, "#0c7a57") : [],
    // White between dark lines, which shows on any felt and on other cards, and is no other mark's.
    has("focused")
      ? [band(card, -1, ring * 2.25, NAVY), band(card, ring / 2, ring * 1.7, "#fff")]
      : [],
  ];
}

export function facePaper(card: Size, paper: string, marks: readonly string[]): Drawing {
  const tint = Object.entries(TINTS).find(([mark]) => marks.includes(mark))?.[1];
  return [
    marks.includes("marked") ? band(card, 0, 1, "#0c7a57") : hairline(card),
    halo(card, marks),
    fill(outline(card), tint ?? paper),
    marks.includes("fits") ? band(card, -ringOf(card), 0, "#2f8ae0") : [],
  ];
}

export function backPaper(card: Size, back: CardBack): Drawing {
  const scale = Math.max(card.width / 100, card.height / 140);
  const art = placed(BACK_ART[back], (card.width - 100 * scale) / 2, 0, scale);
  const border = band(card, -Math.max(1, card.width * 0.014), 0, "#c5d2cf");
  return [hairline(card), clipped(art, outline(card, -0.5)), border];
}

export const slotPaper = (card: Size, marks: readonly string[]): Drawing => [
  fill(outline(card), "#03121a2e"),
  band(card, -Math.max(1, card.width * 0.012), 0, "#fbf7ec40"),
  halo(card, marks),
];
