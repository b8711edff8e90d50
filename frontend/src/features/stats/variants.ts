import { VARIANT_KEYS, type VariantKey } from "../../engine";
import type { SavedGame } from "../../sync/library";

const ALWAYS_LISTED = 3;

/** The first few variants, and any other in which one of these games has a move. */
export const listedVariants = (games: readonly SavedGame[]): VariantKey[] =>
  VARIANT_KEYS.filter(
    (key, place) =>
      place < ALWAYS_LISTED ||
      games.some(({ variant, summary }) => variant === key && summary.played),
  );
