import { type Card, type Column, formatCard, type Position } from "../engine";
import { boxOf } from "./aim";
import { div, translation } from "./dom";
import type { Layout, PileLayout, Point } from "./layout";
import { animationScale } from "./pace";
import type { Pose } from "./paint/scene";
import { PileView } from "./pile";
import {
  cardAt,
  cardsIn,
  groupAt,
  type Play,
  pilesOf,
  playsOf,
  type Spot,
  sameSpot,
  topOf,
} from "./piles";
import { AIR, type Course, eased, Sprite } from "./sprite";
import type { Motion, TableOptions } from "./types";

const GLIDE_MS: Readonly<Record<Motion, number>> = {
  deal: 420,
  move: 240,
  undo: 200,
  finish: 300,
  none: 0,
};
const DEALING_MS = 520;
const TURN_MS = 220;
/** A card that closes up by no more than this does so without an animation. */
const UNSEEN_SHIFT = 3;
/** How far cards that are picked up stand out of their column, in card widths. */
const PICKED_SHIFT = 0.25;

/** The piles and cards of one variant: where each is, and where it appears. */
export class Board {
  readonly element = div("board");
  layout!: Layout;
  private options!: TableOptions;
  private knownPlays: readonly Play[] | null = null;
  private readonly views: PileView[];
  private readonly sprites: Sprite[];
  private carried: readonly Sprite[] = [];

  constructor(
    public position: Position,
    playable: boolean,
    /** Called when there is something new to paint. */
    readonly onChange: () => void,
  ) {
    this.views = pilesOf(position).map(
      (_, pile) => new PileView(position, pile, playable, this.element),
    );
    this.sprites = Array.from(
      { length: 52 * position.variant.decks },
      (_, card) => new Sprite(card),
    );
  }

  get plays(): readonly Play[] {
    this.knownPlays ??= playsOf(this.position);
    return this.knownPlays;
  }

  /** The element that follows a drag. */
  get handle(): HTMLElement | undefined {
    return this.carried[0]?.element;
  }

  get pace(): number {
    return animationScale(this.options);
  }

  get isMoving(): boolean {
    return this.sprites.some((sprite) => sprite.isMoving);
  }

  /** Animation is the difference between two layouts, so no kind of move needs its own. */
  draw(position: Position, motion: Motion, layout: Layout, options: TableOptions): void {
    if (position !== this.position) this.knownPlays = null;
    this.position = position;
    this.options = options;
    this.resize(layout);
    pilesOf(position).forEach((column, pile) => {
      this.drawPile(column, pile, this.pace > 0 ? motion : "none");
    });
    this.onChange();
  }

  /** What need not delay a move's first frame: the cards' reading order and their names. */
  describe(): void {
    const focused = document.activeElement as HTMLElement | null;
    this.views.forEach((view, pile) => {
      const sprites = cardsIn(this.position, pile).map((card) => this.sprite(card));
      const movable = this.plays.flatMap(({ from }) => (from.pile === pile ? from.index : []));
      view.describe(this.position, sprites, movable, this.options.markMovable);
    });
    if (focused !== document.activeElement) focused?.focus({ preventScroll: true });
    this.onChange();
  }

  /** How everything appears at the time `now`. Dragged cards are measured from their corner. */
  poses(now: number): { table: Pose[]; hand: Pose[] } {
    const { layout } = this;
    const [table, hand]: [Pose[], Pose[]] = [[], []];
    for (const sprite of this.sprites) sprite.advance(now);
    const { isMoving } = this;
    this.views.forEach((view, pile) => {
      const place = layout.piles[pile] as PileLayout;
      const cards = cardsIn(this.position, pile);
      let isSlotHidden = false;
      for (const card of cards) {
        const sprite = this.sprite(card);
        // Drawing indexes at a new size takes time, which cards in flight do not have.
        if (!isMoving || sprite.index === 0) sprite.index = place.index;
        const pose = sprite.pose();
        if (this.carried.includes(sprite)) {
          hand.push({ ...pose, x: 0, y: hand.length * place.strip });
        } else if (pose.marks.includes("picked")) {
          table.push(this.standOut(pose));
        } else {
          table.push(pose);
          isSlotHidden ||= pose.y === place.y && !sprite.isMoving;
        }
      }
      if (!isSlotHidden) table.push(view.slotPose(place));
    });
    return { table, hand };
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

  /** Starts a play's pictures toward their place. The next `draw` takes over from where they are. */
  setOff({ from, to }: Play): void {
    const start = boxOf(this.layout, from);
    const end = boxOf(this.layout, topOf(this.position, to));
    const course: Course = (progress) => {
      const gone = eased(progress);
      return { x: (end.x - start.x) * gone, y: (end.y - start.y) * gone };
    };
    const timing = { duration: GLIDE_MS.move * this.pace, delay: 0 };
    for (const spot of groupAt(this.position, from))
      this.spriteAt(spot).perform(course, timing, AIR);
    this.onChange();
  }

  /** Holds a group with its first card at `corner`. Only that card's element follows. */
  carry(group: readonly Spot[], corner: Point): void {
    const [first] = group;
    if (!first) return;
    if (!this.handle) {
      this.carried = group.map((spot) => this.spriteAt(spot));
      this.onChange();
    }
    const strip = this.layout.piles[first.pile]?.strip ?? 0;
    this.carried.forEach((sprite, at) => {
      sprite.carryTo({ x: corner.x, y: corner.y + at * strip });
    });
    const { x, y } = boxOf(this.layout, first);
    const { element } = this.spriteAt(first);
    element.classList.toggle("handle", true);
    element.style.transform = translation({ x: corner.x - x, y: corner.y - y });
  }

  /** Lets go of the carried cards. The next `draw` takes them to their places. */
  release(): void {
    const { handle } = this;
    if (!handle) return;
    handle.classList.remove("handle");
    handle.style.transform = "";
    for (const view of this.views) view.drawn = "";
    this.carried = [];
  }

  private sprite(card: Card): Sprite {
    return this.sprites[card] as Sprite;
  }

  private view(pile: number): PileView {
    return this.views[pile] as PileView;
  }

  /** To the left, where the next column has no ranks to hide. */
  private standOut(pose: Pose): Pose {
    const shift = this.layout.card.width * PICKED_SHIFT;
    return { ...pose, x: Math.max(2, pose.x - shift), y: pose.y + shift, level: pose.level + 1e9 };
  }

  private resize(layout: Layout): void {
    const { style } = this.element;
    style.setProperty("--card-width", `${layout.card.width}px`);
    style.setProperty("--card-height", `${layout.card.height}px`);
    style.height = `${layout.size.height}px`;
    this.layout = layout;
  }

  private drawPile({ cards, down }: Column, pile: number, motion: Motion): void {
    const view = this.view(pile);
    const { x, y, tops } = this.layout.piles[pile] as PileLayout;
    const drawn = `${cards} ${down} ${x} ${y} ${tops.at(-1)}`;
    if (drawn === view.drawn) return;
    view.drawn = drawn;
    view.moveTo({ x, y });
    cards.forEach((card, index) => {
      const sprite = this.sprite(card);
      if (sprite.faceUp !== index >= down) this.turnOver(sprite, view, motion);
      if (sprite.faceUp && sprite.element.dataset.pile !== view.code)
        sprite.element.dataset.pile = view.code;
      if (!this.carried.includes(sprite)) this.moveCard(sprite, { pile, index }, motion);
    });
  }

  /** A card has an element in the document only while it is face up. */
  private turnOver(sprite: Sprite, view: PileView, motion: Motion): void {
    sprite.turnOver(motion === "none" || motion === "deal" ? 0 : TURN_MS * this.pace);
    sprite.element.dataset.card = formatCard(sprite.card);
    if (sprite.faceUp) view.group.append(sprite.element);
    else sprite.element.remove();
  }

  private moveCard(sprite: Sprite, spot: Spot, motion: Motion): void {
    const to = boxOf(this.layout, spot);
    const arrives = sprite.join(spot);
    if (sprite.restsAt(to)) return;
    const duration = GLIDE_MS[motion] * this.pace;
    if (motion === "none" || (!arrives && sprite.restsAt(to, UNSEEN_SHIFT))) {
      sprite.jump(to);
    } else if (motion === "deal") {
      const { size, card } = this.layout;
      const rows = Math.max(...this.position.columns.map(({ cards }) => cards.length));
      const turn = (spot.index + spot.pile / this.position.columns.length) / rows;
      const dealer = { x: (size.width - card.width) / 2, y: size.height + 4 };
      sprite.glide(to, { duration, delay: turn * DEALING_MS * this.pace }, dealer);
    } else {
      sprite.glide(to, { duration, delay: 0 });
      if (arrives) sprite.lift = AIR;
    }
  }
}
