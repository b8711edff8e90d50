import "./table.css";
import { backPaper } from "./art/paper";
import { makeStamp } from "./paint/stamps";
import { CardTable } from "./table";
import type { CardBack, MoveHandler, Table, TableOptions } from "./types";

export { animationScale } from "./pace";
export * from "./types";

/** A table that fills `root`. With no `onMove` it is only for looking at. */
export const createTable = (
  root: HTMLElement,
  onMove: MoveHandler | null,
  options: TableOptions,
): Table => new CardTable(root, onMove, options);

/** A small picture of a card's back. */
export function backPreview(back: CardBack): Element {
  const card = { width: 44, height: 62 };
  const { image } = makeStamp(backPaper(card, back), card, devicePixelRatio);
  image.style.width = `${card.width}px`;
  return image;
}
