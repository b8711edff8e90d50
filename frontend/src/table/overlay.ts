/** Draws `Annotations` as SVG over the cards: moves as arrows, and a face-down card's name. */
import { formatCard, isRed, type Move, type Position, suitOf } from "../engine";
import { cardBox } from "./hit-test";
import type { Layout, Point } from "./layout";
import { cardAt, type Spot, topOf, toTableMove } from "./piles";
import type { Annotations } from "./types";

const SVG = "http://www.w3.org/2000/svg";
const ARROW_KINDS = ["played", "better", "tried", "hinted"] as const;

export class AnnotationOverlay {
  readonly element = document.createElementNS(SVG, "svg");

  constructor() {
    this.element.setAttribute("class", "overlay");
    this.element.setAttribute("aria-hidden", "true");
  }

  draw(position: Position, layout: Layout, annotations: Annotations): void {
    const { exposed } = annotations;
    const markup = [
      ...ARROW_KINDS.map(
        (kind) => annotations[kind] && arrow(position, layout, annotations[kind], kind),
      ),
      exposed && exposedCardLabel(position, layout, { pile: exposed.column, index: exposed.index }),
    ].join("");
    if (markup || this.element.firstChild) this.element.innerHTML = markup;
  }
}

/** The arrow starts at its card's edge and ends below the target's index, so both stay readable. */
function arrow(position: Position, layout: Layout, move: Move, kind: string): string {
  const { from, to } = toTableMove(position, move);
  const [source, target] = [cardBox(layout, from), cardBox(layout, topOf(position, to))];
  const { width, height } = layout.card;
  const isCovered = from.index < topOf(position, from.pile).index;
  const strip = isCovered ? (layout.piles[from.pile]?.strip ?? 0) : height;
  const start = {
    x: source.x + width * (target.x < source.x ? 0.04 : 0.96),
    y: source.y + strip / 2,
  };
  const end = { x: target.x + width / 2, y: target.y + height * 0.6 };
  // Arrows curve downward. The better move's curves more, so that two never overlap.
  const bow = Math.abs(end.x - start.x) * (kind === "better" ? 0.3 : 0.16);
  const bend = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 + bow };
  const thickness = Math.max(3.5, width * 0.06);
  const angle = Math.atan2(end.y - bend.y, end.x - bend.x);
  const arrowheadTip = (turn: number): Point => ({
    x: end.x - 3 * thickness * Math.cos(angle + turn),
    y: end.y - 3 * thickness * Math.sin(angle + turn),
  });
  const at = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const path = `M${at(start)}Q${at(bend)} ${at(end)}M${at(arrowheadTip(0.6))}L${at(end)} ${at(arrowheadTip(-0.6))}`;
  const stroke = (name: string, size: number) =>
    `<path class="${name}" d="${path}" stroke-width="${size}"/>`;
  return stroke("edge", thickness + 3) + stroke(`arrow ${kind}-move`, thickness);
}

function exposedCardLabel(position: Position, layout: Layout, spot: Spot): string {
  const card = cardAt(position, spot);
  if (card === undefined) return "";
  const { x, y, width } = cardBox(layout, spot);
  const height = Math.min(32, width * 0.5);
  const rank = formatCard(card).charAt(0).replace("T", "10");
  // U+FE0E asks for the suit as plain text, where a phone would draw an emoji.
  const name = `${rank}${"♣♦♥♠".charAt(suitOf(card))}\ufe0e`;
  const top = Math.max(1, y + 3 - height);
  return (
    `<g class="exposed ${isRed(card) ? "red" : ""}">` +
    `<rect x="${x}" y="${top}" width="${width}" height="${height}" rx="4"/>` +
    `<text x="${x + width / 2}" y="${top + height * 0.76}" font-size="${height * 0.75}">${name}</text></g>`
  );
}
