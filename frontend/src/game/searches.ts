import { dealPosition, type Position, VARIANTS } from "../engine";
import { createAdviser } from "../search";
import type { GameSpec } from "../sync/library";

/** One for the whole page, since it holds the Workers and the plan in hand. */
export const searches = createAdviser();

export const startPosition = ({ variant, deal }: GameSpec): Position =>
  dealPosition(VARIANTS[variant], deal);
