import type { BoardView } from "./board-view";
import { setAttributes } from "./dom";
import { cardBox } from "./hit-test";
import { type Box, type Size, visibleHeightAt } from "./layout";
import { topOf } from "./piles";

/** An arrow shows once this much is out of sight in its direction. */
const MIN_HIDDEN_PX = 16;

/**
 * The two arrows of a table that is too tall for its view. They stand one above the other, under the
 * column with the most free room, where they hide no card. Scrolling does not move them, so each can
 * be pressed again and again.
 */
export class ScrollArrows {
  private readonly up: HTMLElement;
  private readonly down: HTMLElement;

  constructor(parent: Element, scroll: (direction: number) => void) {
    this.up = arrow("more-above", () => scroll(-1));
    this.down = arrow("more", () => scroll(1));
    parent.append(this.up, this.down);
  }

  /** Takes how many pixels of the table are out of sight in each direction. */
  show({ above, below }: { above: number; below: number }): void {
    this.up.hidden = above < MIN_HIDDEN_PX;
    this.down.hidden = below < MIN_HIDDEN_PX;
  }

  place({ position, layout }: BoardView, view: Size, covers: readonly Box[]): void {
    const places = position.columns.map(({ cards }, pile) => {
      const lastCard = cardBox(layout, topOf(position, pile));
      const foot = visibleHeightAt(lastCard, view, covers);
      const end = cards.length > 0 ? lastCard.y + lastCard.height : lastCard.y;
      return { x: lastCard.x, foot, room: foot - end };
    });
    const { x, foot } = places.reduce((best, place) => (place.room > best.room ? place : best));
    for (const { style } of [this.up, this.down]) {
      style.left = `${x}px`;
      style.width = `${layout.card.width}px`;
      style.marginBottom = `${view.height - foot}px`;
    }
  }
}

/** Keyboards and screen readers scroll by moving among the cards, so an arrow is not for them. */
function arrow(className: string, onPress: () => void): HTMLElement {
  const button = document.createElement("button");
  setAttributes(button, {
    class: className,
    type: "button",
    tabindex: "-1",
    "aria-hidden": "true",
  });
  button.hidden = true;
  // Not on click, so that a swipe which starts on the arrow scrolls too.
  button.addEventListener("pointerdown", onPress);
  // An arrow disappears at the end of the table, so it must not take the focus.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  return button;
}
