import "./table.css";
import { cardBack } from "./art/backgrounds";
import { CardTable } from "./card-table";
import { renderImage } from "./paint/image-cache";
import type { CardBack, Table, TableListener, TableOptions } from "./types";

export { animationScale } from "./animation";
export * from "./types";

/** Creates a table that fills `root`. If `listener` is null, the table only displays positions. */
export const createTable = (
  root: HTMLElement,
  listener: TableListener | null,
  options: TableOptions,
): Table => new CardTable(root, listener, options);

/** A small picture of a card's back. */
export function backPreview(back: CardBack): Element {
  const card = { width: 44, height: 62 };
  const { image } = renderImage(cardBack(card, back), card, devicePixelRatio);
  image.style.width = `${card.width}px`;
  return image;
}
