import { dealPosition, type Position, VARIANTS } from "../engine";
import { createAdviser } from "../search";
import type { GameSpec } from "../sync/library";

export * as wording from "./wording";

/** One for the whole page, since it holds the Workers and the plan in hand. */
export const adviser = createAdviser();

export const startOf = ({ variant, deal }: GameSpec): Position =>
  dealPosition(VARIANTS[variant], deal);
