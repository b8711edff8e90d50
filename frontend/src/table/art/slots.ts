import { type Card, rankOf, suitOf } from "../../engine";
import type { CourtLetters } from "../types";
import { type Drawing, placed } from "./drawing";
import { pip, rankMark } from "./shapes";

/** What an empty place waits for, centred on the origin: an Ace's suit, or another card's rank. */
export function slotArt(awaited: Card | null, courts: CourtLetters): Drawing {
  if (awaited === null) return [];
  const rank = rankOf(awaited);
  return rank === 1
    ? pip(suitOf(awaited), 0, 0, 44)
    : placed(rankMark(rank, 2.4, courts), -12, -17, 1.7);
}
