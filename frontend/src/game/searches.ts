import { dealPosition, type Position, VARIANTS } from "../engine";
import { createSearchClient } from "../search";
import type { GameSpec } from "../sync/library";

/** One for the whole page, since it holds the Workers and the plan in hand. */
export const searches = createSearchClient();

export const startPosition = ({ variant, deal }: GameSpec): Position =>
  dealPosition(VARIANTS[variant], deal);
