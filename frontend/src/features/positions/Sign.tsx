import type { JSX } from "preact";
import { RANKS } from "../../engine";
import { SUIT_PATHS } from "../../table/art/shapes";

export const rankSign = (rank: number): string => RANKS.charAt(rank - 1).replace("T", "10");

/** Drawn, since phones would turn the characters into emoji. */
export const SuitSign = ({ suit }: { readonly suit: number }): JSX.Element => (
  <svg class="suit-sign" viewBox="-11 -11 22 22" aria-hidden="true">
    <path d={SUIT_PATHS[suit]} />
  </svg>
);
