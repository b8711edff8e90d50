import { KING } from "../../engine";
import { picture, pip, placed, rankMark } from "./shapes";

/** What an empty place waits for: its suit on a foundation, a King in a column. */
export const slotArt = (suit: number | null): string =>
  picture(suit === null ? placed(rankMark(KING, 2.4), 38, 33, 1.7) : pip(suit, 50, 50, 44), 100);
