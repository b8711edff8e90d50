import { type Card, type Column, formatCard, type Position } from "../engine";
import { animationScale } from "./animation";
import { div, translation } from "./dom";
import { cardBox } from "./hit-test";
import type { Layout, PileLayout, Point } from "./layout";
import type { Pose } from "./paint/scene";
import { PileView } from "./pile-view";
import {
  cardAt,
  cardsIn,
  legalTableMoves,
  pilesOf,
  type Spot,
  sameSpot,
  type TableMove,
} from "./piles";
import { LIFT_MOVING, Sprite } from "./sprite";
import type { Motion, TableOptions } from "./types";

const GLIDE_MS: Readonly<Record<Motion, number>> = {
  deal: 420,
  move: 240,
  undo: 200,
  finish: 300,
  none: 0,
};
/** In a deal, the time from the first card's start to the last card's. */
const DEAL_STAGGER_MS = 520;
const TURN_MS = 220;
/** A card that shifts within its column by at most this many pixels jumps without animation. */
const MAX_UNANIMATED_SHIFT = 3;
/** How far picked-up cards are shifted out of their column, in card widths. */
const PICKED_SHIFT = 0.25;

/** Added to the level of picked-up cards, so that they are painted over all others. */
const PICKED_LEVEL = 1e9;

/**
 * The piles and cards of one deal. It keeps their elements in step with the position and the
 * layout, and tells the painter how each card looks at a given moment.
 */
export class BoardView {
  readonly element = div("board");
  layout!: Layout;
  private options!: TableOptions;
  private cachedMoves: readonly TableMove[] | null = null;
  private readonly views: PileView[];
  private readonly sprites: Sprite[];
  private dragged: readonly Sprite[] = [];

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

  /** The legal moves in the current position. */
  get moves(): readonly TableMove[] {
    this.cachedMoves ??= legalTableMoves(this.position);
    return this.cachedMoves;
  }

  /** During a drag, the element of the first dragged card, which follows the pointer. */
  get dragHandle(): HTMLElement | undefined {
    return this.dragged[0]?.element;
  }

  get animationScale(): number {
    return animationScale(this.options);
  }

  get isMoving(): boolean {
    return this.sprites.some((sprite) => sprite.isMoving);
  }

  /**
   * Shows a position. Every card glides from its old place in the layout to its new one, so no kind
   * of move needs an animation of its own.
   */
  draw(position: Position, motion: Motion, layout: Layout, options: TableOptions): void {
    if (position !== this.position) this.cachedMoves = null;
    this.position = position;
    this.options = options;
    this.resize(layout);
    pilesOf(position).forEach((column, pile) => {
      this.drawPile(column, pile, this.animationScale > 0 ? motion : "none");
    });
    this.onChange();
  }

  /**
   * Updates the elements' reading order and labels. It is separate from `draw` so that it can wait
   * until a move's first frame has been painted.
   */
  updateAccessibility(): void {
    const focused = document.activeElement as HTMLElement | null;
    this.views.forEach((view, pile) => {
      const sprites = cardsIn(this.position, pile).map((card) => this.sprite(card));
      const movable = this.moves.flatMap(({ from }) => (from.pile === pile ? from.index : []));
      view.updateAccessibility(this.position, sprites, movable, this.options.markMovable);
    });
    // An element loses the focus when it is moved within the document.
    if (focused !== document.activeElement) focused?.focus({ preventScroll: true });
    this.onChange();
  }

  /**
   * How every card and slot looks at the time `now`, for each of the painter's two layers. Poses in
   * the drag layer are relative to the first dragged card.
   */
  poses(now: number): { tableLayer: Pose[]; dragLayer: Pose[] } {
    const { layout } = this;
    const [tableLayer, dragLayer]: [Pose[], Pose[]] = [[], []];
    for (const sprite of this.sprites) sprite.advance(now);
    const { isMoving } = this;
    this.views.forEach((view, pile) => {
      const pileLayout = layout.piles[pile] as PileLayout;
      const cards = cardsIn(this.position, pile);
      let isSlotHidden = false;
      for (const card of cards) {
        const sprite = this.sprite(card);
        // Rendering indexes at a new size is slow, so it waits until the cards have stopped.
        if (!isMoving || sprite.indexHeight === 0) sprite.indexHeight = pileLayout.indexHeight;
        const pose = sprite.pose();
        if (this.dragged.includes(sprite)) {
          dragLayer.push({ ...pose, x: 0, y: dragLayer.length * pileLayout.strip });
        } else if (pose.highlights.includes("picked")) {
          tableLayer.push(this.shiftOutOfColumn(pose));
        } else {
          tableLayer.push(pose);
          isSlotHidden ||= pose.y === pileLayout.y && !sprite.isMoving;
        }
      }
      if (!isSlotHidden) tableLayer.push(view.slotPose(pileLayout));
    });
    return { tableLayer, dragLayer };
  }

  movesFrom(spot: Spot): TableMove[] {
    return this.moves.filter(({ from }) => sameSpot(from, spot));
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

  /** The spot of a card's element or of an empty slot's element. Null for any other target. */
  spotOf(target: EventTarget | null): Spot | null {
    for (const [pile, { cards }] of pilesOf(this.position).entries()) {
      const index = cards.findIndex((card) => this.sprite(card).element === target);
      if (index >= 0 || (cards.length === 0 && this.view(pile).slot === target))
        return { pile, index };
    }
    return null;
  }

  /** Drags a group so that its first card is at `corner`. Only that card's element follows. */
  drag(group: readonly Spot[], corner: Point): void {
    const [first] = group;
    if (!first) return;
    if (!this.dragHandle) {
      this.dragged = group.map((spot) => this.spriteAt(spot));
      this.onChange();
    }
    const strip = this.layout.piles[first.pile]?.strip ?? 0;
    this.dragged.forEach((sprite, at) => {
      sprite.dragTo({ x: corner.x, y: corner.y + at * strip });
    });
    const { x, y } = cardBox(this.layout, first);
    const { element } = this.spriteAt(first);
    element.classList.toggle("handle", true);
    element.style.transform = translation({ x: corner.x - x, y: corner.y - y });
  }

  /** Ends a drag. The next `draw` takes the dragged cards to their places. */
  release(): void {
    const { dragHandle } = this;
    if (!dragHandle) return;
    dragHandle.classList.remove("handle");
    dragHandle.style.transform = "";
    // The piles may be unchanged, and the next `draw` must not skip them.
    for (const view of this.views) view.lastDrawnKey = "";
    this.dragged = [];
  }

  private sprite(card: Card): Sprite {
    return this.sprites[card] as Sprite;
  }

  private view(pile: number): PileView {
    return this.views[pile] as PileView;
  }

  /** Shifts a picked-up card down and to the left, where it cannot hide the next column's ranks. */
  private shiftOutOfColumn(pose: Pose): Pose {
    const shift = this.layout.card.width * PICKED_SHIFT;
    return {
      ...pose,
      x: Math.max(2, pose.x - shift),
      y: pose.y + shift,
      level: pose.level + PICKED_LEVEL,
    };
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
    const key = `${cards} ${down} ${x} ${y} ${tops.at(-1)}`;
    if (key === view.lastDrawnKey) return;
    view.lastDrawnKey = key;
    view.moveTo({ x, y });
    cards.forEach((card, index) => {
      const sprite = this.sprite(card);
      const isFaceUp = index >= down;
      if (sprite.faceUp !== isFaceUp) this.turnOver(sprite, view, motion);
      if (sprite.faceUp && sprite.element.dataset.pile !== view.code)
        sprite.element.dataset.pile = view.code;
      if (!this.dragged.includes(sprite)) this.moveCard(sprite, { pile, index }, motion);
    });
  }

  /** A card has an element in the document only while it is face up. */
  private turnOver(sprite: Sprite, view: PileView, motion: Motion): void {
    sprite.turnOver(motion === "none" || motion === "deal" ? 0 : TURN_MS * this.animationScale);
    sprite.element.dataset.card = formatCard(sprite.card);
    if (sprite.faceUp) view.group.append(sprite.element);
    else sprite.element.remove();
  }

  private moveCard(sprite: Sprite, spot: Spot, motion: Motion): void {
    const to = cardBox(this.layout, spot);
    const isNewToPile = sprite.setSpot(spot);
    if (sprite.isHeadedFor(to)) return;
    const duration = GLIDE_MS[motion] * this.animationScale;
    const isTinyShift = !isNewToPile && sprite.isHeadedFor(to, MAX_UNANIMATED_SHIFT);
    if (motion === "none" || isTinyShift) {
      sprite.jump(to);
    } else if (motion === "deal") {
      const { size, card } = this.layout;
      const rows = Math.max(...this.position.columns.map(({ cards }) => cards.length));
      const dealOrder = (spot.index + spot.pile / this.position.columns.length) / rows;
      const dealOrigin = { x: (size.width - card.width) / 2, y: size.height + 4 };
      sprite.glide(
        to,
        { duration, delay: dealOrder * DEAL_STAGGER_MS * this.animationScale },
        dealOrigin,
      );
    } else {
      sprite.glide(to, { duration, delay: 0 });
      if (isNewToPile) sprite.lift = LIFT_MOVING;
    }
  }
}
