import { type Card, makeCard, type Position } from "../engine";
import { div, highlightsOf, setAttributes, setPosition } from "./dom";
import type { Point } from "./layout";
import type { Pose } from "./paint/scene";
import { foundationSuit, isFoundation, type Spot } from "./piles";
import { cardLabel, emptySlotLabel, pileLabel } from "./screen-reader-text";
import type { Sprite } from "./sprite";

/** The invisible elements of one pile, which scripts and screen readers use. */
export class PileView {
  readonly group: HTMLElement;
  /** Lights up the column's whole length when it is a destination. */
  readonly lane: HTMLElement;
  /** The outline where the pile's bottom card lies. */
  readonly slot: HTMLElement;
  /** The pile's name in `data-` attributes. */
  readonly code: string;
  /** A summary of the pile as last drawn, so that a move redraws only the piles that it changes. */
  lastDrawnKey = "";
  private lastLabelledKey = "";
  /** A foundation's suit. Null for a column. */
  private readonly suit: number | null;
  /** A card that could start this pile, for the symbol in its slot. Null if any card could. */
  private readonly expectedCard: Card | null;

  constructor(
    position: Position,
    private readonly pile: number,
    private readonly playable: boolean,
    parent: Element,
  ) {
    this.suit = isFoundation(position, pile) ? foundationSuit(position, pile) : null;
    const { gapFillers } = position.variant;
    const gapFiller = gapFillers.length < 52 ? (gapFillers[0] ?? null) : null;
    this.expectedCard = this.suit === null ? gapFiller : makeCard(1, this.suit);
    this.code = this.suit === null ? `t${pile + 1}` : "f";
    this.group = div(this.suit === null ? "pile" : "pile foundation", parent);
    this.group.setAttribute("role", "group");
    this.lane = div("lane", this.group);
    this.slot = div("slot", this.group);
    this.slot.dataset.slot = this.code;
    if (this.suit === null) this.slot.dataset.number = String(pile + 1);
  }

  moveTo(corner: Point): void {
    setPosition(this.lane, corner);
    setPosition(this.slot, corner);
  }

  slotPose({ x, y }: Point): Pose {
    const highlights = highlightsOf(this.slot);
    return {
      x,
      y,
      side: "slot",
      shownCard: this.expectedCard,
      // Slots are painted beneath every card, and each needs a level of its own.
      level: -1 - this.pile,
      highlights,
      indexHeight: 0,
      spin: 0,
      widthScale: 1,
    };
  }

  /**
   * Puts the face-up cards in reading order, and labels them. `movable` holds the indexes of the
   * cards that can move.
   */
  updateAccessibility(
    position: Position,
    sprites: readonly Sprite[],
    movable: readonly number[],
    markMovable: boolean,
  ): void {
    const { pile, slot } = this;
    const shown = sprites.map(({ card, faceUp }): Card | "" => (faceUp ? card : ""));
    const key = `${shown} ${sprites.length} ${movable} ${markMovable}`;
    if (key === this.lastLabelledKey) return;
    this.lastLabelledKey = key;
    setAttributes(this.group, { "aria-label": pileLabel(position, pile) });
    slot.classList.toggle("empty", sprites.length === 0);
    this.label(slot, sprites.length === 0 ? emptySlotLabel(position, pile) : null);
    let previous = slot;
    sprites.forEach(({ element, faceUp }, index) => {
      if (!faceUp) return;
      const spot: Spot = { pile, index };
      const canMove = this.playable && movable.includes(index);
      const isBuried = this.suit !== null && index < sprites.length - 1;
      if (previous.nextElementSibling !== element) previous.after(element);
      previous = element;
      element.classList.toggle("movable", canMove);
      element.classList.toggle("marked", canMove && markMovable && this.suit === null);
      this.label(element, isBuried ? null : cardLabel(position, spot, canMove));
    });
  }

  /** Labels an element for screen readers. A null name hides the element from them. */
  private label(element: HTMLElement, name: string | null): void {
    const pressable = this.playable && name !== null;
    setAttributes(element, {
      role: name && (pressable ? "button" : "img"),
      "aria-label": name,
      tabindex: pressable ? (element.getAttribute("tabindex") ?? "-1") : null,
    });
  }
}
