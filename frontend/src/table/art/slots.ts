import { type Card, rankOf, suitOf } from "../../engine";
import type { CourtLetters } from "../types";
import { type Drawing, placed } from "./drawing";
import { pip, rankArt } from "./shapes";

/**
 * The symbol in an empty slot, centred on the origin: the suit for an Ace, and otherwise the rank.
 */
export function slotArt(expectedCard: Card | null, courts: CourtLetters): Drawing {
  if (expectedCard === null) return [];
  const rank = rankOf(expectedCard);
  return rank === 1
    ? pip(suitOf(expectedCard), 0, 0, 44)
    : placed(rankArt(rank, 2.4, courts), -12, -17, 1.7);
}
