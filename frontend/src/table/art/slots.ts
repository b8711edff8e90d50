import { KING } from "../../engine";
import { type Drawing, placed } from "./drawing";
import { pip, rankMark } from "./shapes";

/** What an empty place waits for, centred on the origin: its suit, or in a column a King. */
export const slotArt = (suit: number | null): Drawing =>
  suit === null ? placed(rankMark(KING, 2.4), -12, -17, 1.7) : pip(suit, 0, 0, 44);
