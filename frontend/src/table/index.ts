import "./table.css";
import { div } from "./dom";
import { backPaper } from "./sprite";
import { CardTable } from "./table";
import type { Back, MoveHandler, Table, TableOptions } from "./types";

export * from "./types";

/** A table that fills `root`. With no `onMove` it is only for looking at. */
export const createTable = (
  root: HTMLElement,
  onMove: MoveHandler | null,
  options: TableOptions,
): Table => new CardTable(root, onMove, options);

/** A small picture of a card's back. */
export function backPreview(back: Back): Element {
  const preview = div("back-preview");
  preview.append(backPaper(back));
  return preview;
}
