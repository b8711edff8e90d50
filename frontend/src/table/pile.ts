import { type Card, makeCard, type Position } from "../engine";
import { div, marksOf, place, setAttributes } from "./dom";
import type { Point } from "./layout";
import type { Pose } from "./paint/scene";
import { foundationSuit, isFoundation, type Spot } from "./piles";
import type { Sprite } from "./sprite";
import { cardLabel, gapLabel, pileLabel } from "./words";

/** One pile's elements: nothing to look at, but what scripts and screen readers find. */
export class PileView {
  readonly group: HTMLElement;
  readonly lane: HTMLElement;
  readonly slot: HTMLElement;
  /** The pile's name in `data-` attributes. */
  readonly code: string;
  /** What its last drawing depended on, so that a move redraws only the piles that it changes. */
  drawn = "";
  private described = "";
  private readonly suit: number | null;
  private readonly awaited: Card | null;

  constructor(
    position: Position,
    private readonly pile: number,
    private readonly playable: boolean,
    parent: Element,
  ) {
    this.suit = isFoundation(position, pile) ? foundationSuit(position, pile) : null;
    const { gapFillers } = position.variant;
    const gapFiller = gapFillers.length < 52 ? (gapFillers[0] ?? null) : null;
    this.awaited = this.suit === null ? gapFiller : makeCard(1, this.suit);
    this.code = this.suit === null ? `t${pile + 1}` : "f";
    this.group = div(this.suit === null ? "pile" : "pile foundation", parent);
    this.group.setAttribute("role", "group");
    this.lane = div("lane", this.group);
    this.slot = div("slot", this.group);
    this.slot.dataset.slot = this.code;
  }

  moveTo(corner: Point): void {
    place(this.lane, corner);
    place(this.slot, corner);
  }

  slotPose({ x, y }: Point): Pose {
    const marks = marksOf(this.slot);
    return {
      x,
      y,
      side: "slot",
      subject: this.awaited,
      level: -1 - this.pile,
      marks,
      index: 0,
      spin: 0,
      breadth: 1,
    };
  }

  /** Puts the face-up cards in reading order, and names them. `movable` holds their indexes. */
  describe(
    position: Position,
    sprites: readonly Sprite[],
    movable: readonly number[],
    markMovable: boolean,
  ): void {
    const { pile, slot } = this;
    const shown = sprites.map(({ card, faceUp }): Card | "" => (faceUp ? card : ""));
    const described = `${shown} ${sprites.length} ${movable} ${markMovable}`;
    if (described === this.described) return;
    this.described = described;
    setAttributes(this.group, { "aria-label": pileLabel(position, pile) });
    slot.classList.toggle("empty", sprites.length === 0);
    this.label(slot, sprites.length === 0 ? gapLabel(position, pile) : null);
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
