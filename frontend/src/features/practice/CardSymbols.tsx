import type { JSX } from "preact";
import { ACE } from "../../engine";
import { settings } from "../../game/settings";
import { JACK, SUIT_PATHS } from "../../table/art/shapes";

/** A rank as the table's cards show it, with the player's own court letters. */
export function rankLabel(rank: number): string {
  const { courts } = settings.value;
  if (rank === ACE) return courts === "ВДК" ? "Т" : "A";
  return rank < JACK ? String(rank) : courts.charAt(rank - JACK);
}

/** Drawn as SVG, since phones would show the suit characters as emoji. */
export const SuitSymbol = ({ suit }: { readonly suit: number }): JSX.Element => (
  <svg class="suit-sign" viewBox="-11 -11 22 22" aria-hidden="true">
    <path d={SUIT_PATHS[suit]} />
  </svg>
);
