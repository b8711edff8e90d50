/** What is drawn over the cards: moves as arrows, and the name of a face-down card. */
import { formatCard, isRed, type Move, type Position, suitOf } from "../engine";
import { boxOf } from "./aim";
import type { Layout, Point } from "./layout";
import { cardAt, playOf, type Spot, topOf } from "./piles";
import type { Annotations } from "./types";

const SVG = "http://www.w3.org/2000/svg";
const TONES = ["played", "better", "hinted"] as const;

export class Overlay {
  readonly element = document.createElementNS(SVG, "svg");

  constructor() {
    this.element.setAttribute("class", "overlay");
    this.element.setAttribute("aria-hidden", "true");
  }

  draw(position: Position, layout: Layout, sketch: Annotations): void {
    const { exposed } = sketch;
    const markup = [
      ...TONES.map((tone) => sketch[tone] && arrow(position, layout, sketch[tone], tone)),
      exposed && label(position, layout, { pile: exposed.column, index: exposed.index }),
    ].join("");
    if (markup || this.element.firstChild) this.element.innerHTML = markup;
  }
}

/** It leaves from the edge of its card and ends below the index of the other, so both can be read. */
function arrow(position: Position, layout: Layout, move: Move, tone: string): string {
  const { from, to } = playOf(position, move);
  const [source, target] = [boxOf(layout, from), boxOf(layout, topOf(position, to))];
  const { width, height } = layout.card;
  const isCovered = from.index < topOf(position, from.pile).index;
  const strip = isCovered ? (layout.piles[from.pile]?.strip ?? 0) : height;
  const start = {
    x: source.x + width * (target.x < source.x ? 0.04 : 0.96),
    y: source.y + strip / 2,
  };
  const end = { x: target.x + width / 2, y: target.y + height * 0.6 };
  // It bows downward, and the better move further, so that two never lie on each other.
  const bow = Math.abs(end.x - start.x) * (tone === "better" ? 0.3 : 0.16);
  const bend = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 + bow };
  const thickness = Math.max(3.5, width * 0.06);
  const angle = Math.atan2(end.y - bend.y, end.x - bend.x);
  const barb = (turn: number): Point => ({
    x: end.x - 3 * thickness * Math.cos(angle + turn),
    y: end.y - 3 * thickness * Math.sin(angle + turn),
  });
  const at = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const path = `M${at(start)}Q${at(bend)} ${at(end)}M${at(barb(0.6))}L${at(end)} ${at(barb(-0.6))}`;
  const stroke = (name: string, size: number) =>
    `<path class="${name}" d="${path}" stroke-width="${size}"/>`;
  return stroke("edge", thickness + 3) + stroke(`arrow ${tone}-move`, thickness);
}

function label(position: Position, layout: Layout, spot: Spot): string {
  const card = cardAt(position, spot);
  if (card === undefined) return "";
  const { x, y, width } = boxOf(layout, spot);
  const height = Math.min(32, width * 0.5);
  const rank = formatCard(card).charAt(0).replace("T", "10");
  // The selector asks for the plain sign, where a phone would draw an emoji.
  const name = `${rank}${"♣♦♥♠".charAt(suitOf(card))}\ufe0e`;
  const top = Math.max(1, y + 3 - height);
  return (
    `<g class="exposed ${isRed(card) ? "red" : ""}">` +
    `<rect x="${x}" y="${top}" width="${width}" height="${height}" rx="4"/>` +
    `<text x="${x + width / 2}" y="${top + height * 0.76}" font-size="${height * 0.75}">${name}</text></g>`
  );
}
