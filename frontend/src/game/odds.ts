import { games } from "../../../games/solver/odds.json";
import type { VariantKey } from "../engine";

/** Whether more than nine in ten of the game's deals were measured to have no win. */
export const isRarelyWinnable = (variant: VariantKey): boolean =>
  games[variant].unwinnable > 0.9 * games[variant].deals;
