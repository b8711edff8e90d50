import { type Card, formatCard, type Position } from "../engine";
import { boxOf } from "./aim";
import { slotArt } from "./art/slots";
import { div, prefersStillness, setAttributes, translation } from "./dom";
import { type Layout, layOut, type Point, type Size } from "./layout";
import {
  cardAt,
  cardsIn,
  foundationSuit,
  isFoundation,
  type Play,
  pilesOf,
  playsOf,
  type Spot,
  sameSpot,
} from "./piles";
import { type Look, Sprite } from "./sprite";
import type { Motion, TableOptions } from "./types";
import { cardLabel, gapLabel, pileLabel } from "./words";

const GLIDE_MS: Readonly<Record<Motion, number>> = {
  deal: 420,
  move: 240,
  undo: 200,
  finish: 300,
  none: 0,
};
const DEALING_MS = 520;
/** Cards in the air lie above those at rest, and cards in the hand above both. */
export const AIR = 10;
const HAND = 200;

interface PileView {
  readonly group: HTMLElement;
  readonly lane: HTMLElement;
  readonly slot: HTMLElement;
}

/** The piles and cards of one variant in the document. Each pile holds its cards in order. */
export class Board {
  readonly element = div("board");
  layout!: Layout;
  plays: readonly Play[] = [];
  private look!: Look;
  private readonly views: PileView[];
  private readonly sprites: Sprite[];
  private carried: readonly Sprite[] = [];

  constructor(
    public position: Position,
    private readonly playable: boolean,
  ) {
    this.views = pilesOf(position).map((_, pile) => this.addPile(pile));
    this.sprites = Array.from(
      { length: 52 * position.variant.decks },
      (_, card) => new Sprite(card),
    );
  }

  /** Animation is the difference between two layouts, so no kind of move needs its own. */
  draw(position: Position, wanted: Motion, view: Size, options: TableOptions): void {
    const motion = prefersStillness() ? "none" : wanted;
    this.position = position;
    this.plays = playsOf(position);
    this.layout = layOut(position, view, options);
    this.resize(options);
    pilesOf(position).forEach(({ cards, down }, pile) => {
      this.drawPile(pile);
      let previous: Element = this.view(pile).slot;
      cards.forEach((card, index) => {
        const { element } = this.sprite(card);
        const arrives = element.parentElement !== previous.parentElement;
        if (previous.nextElementSibling !== element) previous.after(element);
        previous = element;
        this.drawCard(card, { pile, index }, index >= down, motion);
        this.moveCard(card, { pile, index }, motion, arrives);
      });
    });
  }

  playsFrom(spot: Spot): Play[] {
    return this.plays.filter(({ from }) => sameSpot(from, spot));
  }

  spriteAt(spot: Spot): Sprite {
    return this.sprite(cardAt(this.position, spot) as Card);
  }

  elementAt(spot: Spot): HTMLElement {
    return spot.index < 0 ? this.view(spot.pile).slot : this.spriteAt(spot).element;
  }

  laneOf(pile: number): HTMLElement {
    return this.view(pile).lane;
  }

  /** The place of a card's element or of an empty slot. */
  spotOf(target: EventTarget | null): Spot | null {
    const pile = this.views.findIndex(
      ({ group }) => target instanceof Node && group.contains(target),
    );
    if (pile < 0) return null;
    const cards = cardsIn(this.position, pile);
    const index = cards.findIndex((card) => this.sprite(card).element === target);
    return index >= 0 || cards.length === 0 ? { pile, index } : null;
  }

  /** Holds a group with its first card at `corner`. */
  carry(group: readonly Spot[], corner: Point): void {
    const lifting = this.carried.length === 0;
    if (lifting) this.carried = group.map((spot) => this.spriteAt(spot));
    const strip = this.layout.piles[group[0]?.pile ?? 0]?.strip ?? 0;
    this.carried.forEach((sprite, at) => {
      sprite.jump({ x: corner.x, y: corner.y + at * strip });
      if (lifting) sprite.raise(HAND + at);
    });
  }

  /** Lets go of the carried cards. The next `draw` takes them to their places. */
  release(): void {
    this.carried = [];
  }

  private sprite(card: Card): Sprite {
    return this.sprites[card] as Sprite;
  }

  private view(pile: number): PileView {
    return this.views[pile] as PileView;
  }

  private addPile(pile: number): PileView {
    const group = div("pile", this.element);
    const lane = div("lane", group);
    const slot = div("slot", group);
    const suit = isFoundation(this.position, pile) ? foundationSuit(this.position, pile) : null;
    group.setAttribute("role", "group");
    group.classList.toggle("foundation", suit !== null);
    slot.dataset.slot = this.pileCode(pile);
    div("paper", slot).innerHTML = slotArt(suit);
    return { group, lane, slot };
  }

  private pileCode(pile: number): string {
    return isFoundation(this.position, pile) ? "f" : `t${pile + 1}`;
  }

  private resize({ back, largeIndex }: TableOptions): void {
    const { card, band, size } = this.layout;
    const units = (length: number) => (100 * length) / card.width;
    const look = { back, cut: { height: units(card.height), band: units(band), bold: largeIndex } };
    if (JSON.stringify(look) !== JSON.stringify(this.look)) this.look = look;
    const { style } = this.element;
    style.setProperty("--card-width", `${card.width}px`);
    style.setProperty("--card-height", `${card.height}px`);
    style.height = `${size.height}px`;
  }

  private drawPile(pile: number): void {
    const { group, lane, slot } = this.view(pile);
    const empty = cardsIn(this.position, pile).length === 0;
    slot.style.transform = lane.style.transform = translation(
      boxOf(this.layout, { pile, index: -1 }),
    );
    setAttributes(group, { "aria-label": pileLabel(this.position, pile) });
    this.label(slot, empty ? gapLabel(this.position, pile) : null);
  }

  private drawCard(card: Card, spot: Spot, faceUp: boolean, motion: Motion): void {
    const { position, layout } = this;
    const sprite = this.sprite(card);
    const covered = spot.index < cardsIn(position, spot.pile).length - 1;
    const buried = covered && isFoundation(position, spot.pile);
    const movable = this.playable && this.playsFrom(spot).length > 0;
    sprite.dress(this.look, faceUp, motion !== "none" && motion !== "deal");
    sprite.scaleIndex(
      covered ? Math.min(1, (layout.piles[spot.pile]?.strip ?? 0) / layout.band) : 1,
    );
    sprite.element.classList.toggle("movable", movable);
    sprite.element.classList.toggle("covered", faceUp && covered);
    setAttributes(sprite.element, {
      "data-card": faceUp ? formatCard(card) : null,
      "data-pile": faceUp ? this.pileCode(spot.pile) : null,
    });
    this.label(sprite.element, faceUp && !buried ? cardLabel(position, spot, movable) : null);
  }

  private moveCard(card: Card, spot: Spot, motion: Motion, arrives: boolean): void {
    const sprite = this.sprite(card);
    const to = boxOf(this.layout, spot);
    if (this.carried.includes(sprite) || sprite.restsAt(to)) return;
    const duration = GLIDE_MS[motion];
    if (motion === "none") {
      sprite.jump(to);
      sprite.rest();
    } else if (motion === "deal") {
      const { size, card: cardSize } = this.layout;
      const rows = Math.max(...this.position.columns.map(({ cards }) => cards.length));
      const turn = (spot.index + spot.pile / this.position.columns.length) / rows;
      const dealer = { x: (size.width - cardSize.width) / 2, y: size.height + 4 };
      sprite.glide(to, { duration, delay: turn * DEALING_MS }, dealer);
    } else {
      sprite.glide(to, { duration, delay: 0 });
      if (arrives) sprite.raise(AIR + spot.index);
    }
  }

  /** Names an element for assistive technology; with no name it is left out. */
  private label(element: HTMLElement, name: string | null): void {
    const pressable = this.playable && name !== null;
    setAttributes(element, {
      role: name && (pressable ? "button" : "img"),
      "aria-label": name,
      tabindex: pressable ? (element.getAttribute("tabindex") ?? "-1") : null,
    });
  }
}
