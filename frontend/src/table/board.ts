import { type Card, type Column, formatCard, type Position } from "../engine";
import { boxOf } from "./aim";
import { slotArt } from "./art/slots";
import { div, prefersStillness, setAttributes, translation } from "./dom";
import type { Layout, Point } from "./layout";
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
export const AIR = 120;
const HAND = 240;
/** A card that closes up by no more than this does so without an animation. */
const UNSEEN_SHIFT = 3;

interface PileView {
  readonly group: HTMLElement;
  readonly lane: HTMLElement;
  readonly slot: HTMLElement;
  /** All that its last drawing depended on, so that a move redraws only the piles that it changes. */
  drawn: string;
}

/** The piles and cards of one variant in the document.  */
export class Board {
  readonly element = div("board");
  layout!: Layout;
  plays: readonly Play[] = [];
  private look!: Look;
  private readonly views: PileView[];
  private readonly sprites: Sprite[];
  private carried: readonly Sprite[] = [];
  private tidyTimer = 0;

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
  draw(position: Position, wanted: Motion, layout: Layout, options: TableOptions): void {
    const motion = prefersStillness() ? "none" : wanted;
    this.position = position;
    this.plays = playsOf(position);
    this.layout = layout;
    this.resize(options);
    pilesOf(position).forEach((column, pile) => {
      this.drawPile(column, pile, motion);
    });
    clearTimeout(this.tidyTimer);
    if (motion === "none" || motion === "deal") this.tidy();
    else this.tidyTimer = window.setTimeout(() => this.tidy(), GLIDE_MS[motion]);
  }

  /**
   * What can wait until the cards have landed: each joins its pile in the document, which is slow
   * and matters only for reading order, and those now covered drop their pips.
   */
  tidy(): void {
    clearTimeout(this.tidyTimer);
    const focused = document.activeElement as HTMLElement | null;
    pilesOf(this.position).forEach(({ cards }, pile) => {
      let previous = this.view(pile).slot;
      for (const card of cards) {
        const sprite = this.sprite(card);
        if (previous.nextElementSibling !== sprite.element) previous.after(sprite.element);
        previous = sprite.element;
        sprite.cover(card !== cards.at(-1));
      }
    });
    if (focused !== document.activeElement) focused?.focus({ preventScroll: true });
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
    for (const [pile, { cards }] of pilesOf(this.position).entries()) {
      const index = cards.findIndex((card) => this.sprite(card).element === target);
      if (index >= 0 || (cards.length === 0 && this.view(pile).slot === target))
        return { pile, index };
    }
    return null;
  }

  /** Holds a group with its first card at `corner`. */
  carry(group: readonly Spot[], corner: Point): void {
    const lifting = this.carried.length === 0;
    if (lifting) this.carried = group.map((spot) => this.spriteAt(spot));
    const strip = this.layout.piles[group[0]?.pile ?? 0]?.strip ?? 0;
    this.carried.forEach((sprite, at) => {
      sprite.jump({ x: corner.x, y: corner.y + at * strip });
      if (lifting) sprite.raise(HAND);
    });
  }

  /** Lets go of the carried cards. The next `draw` takes them to their places. */
  release(): void {
    if (this.carried.length > 0) this.forgetDrawings();
    this.carried = [];
  }

  private forgetDrawings(): void {
    for (const view of this.views) view.drawn = "";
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
    return { group, lane, slot, drawn: "" };
  }

  private pileCode(pile: number): string {
    return isFoundation(this.position, pile) ? "f" : `t${pile + 1}`;
  }

  private resize({ back, largeIndex }: TableOptions): void {
    const { card, band, size } = this.layout;
    const units = (length: number) => (100 * length) / card.width;
    const look = { back, cut: { height: units(card.height), band: units(band), bold: largeIndex } };
    if (JSON.stringify(look) !== JSON.stringify(this.look)) {
      this.look = look;
      this.forgetDrawings();
    }
    const { style } = this.element;
    style.setProperty("--card-width", `${card.width}px`);
    style.setProperty("--card-height", `${card.height}px`);
    style.height = `${size.height}px`;
  }

  private drawPile({ cards, down }: Column, pile: number, motion: Motion): void {
    const view = this.view(pile);
    const movable = this.plays.flatMap(({ from }) => (from.pile === pile ? from.index : []));
    const { x, y, tops } = this.layout.piles[pile] ?? {};
    const drawn = [cards, down, movable, x, y, tops?.at(-1)].join(" ");
    if (drawn === view.drawn) return;
    view.drawn = drawn;
    this.drawSlot(pile, cards.length === 0);
    cards.forEach((card, index) => {
      this.drawCard(card, { pile, index }, index >= down, motion);
      this.moveCard(card, { pile, index }, motion);
    });
  }

  private drawSlot(pile: number, empty: boolean): void {
    const { group, lane, slot } = this.view(pile);
    slot.classList.toggle("empty", empty);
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
    sprite.scaleIndex(covered ? (layout.piles[spot.pile]?.indexScale ?? 1) : 1);
    sprite.element.classList.toggle("movable", movable);
    if (!covered || !faceUp) sprite.cover(false);
    setAttributes(sprite.element, {
      "data-card": faceUp ? formatCard(card) : null,
      "data-pile": faceUp ? this.pileCode(spot.pile) : null,
    });
    this.label(sprite.element, faceUp && !buried ? cardLabel(position, spot, movable) : null);
  }

  private moveCard(card: Card, spot: Spot, motion: Motion): void {
    const sprite = this.sprite(card);
    const to = boxOf(this.layout, spot);
    if (this.carried.includes(sprite)) return;
    const arrives = sprite.join(spot);
    if (sprite.restsAt(to)) return;
    const duration = GLIDE_MS[motion];
    if (motion === "none" || (!arrives && sprite.restsAt(to, UNSEEN_SHIFT))) {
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
      if (arrives) sprite.raise(AIR);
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
