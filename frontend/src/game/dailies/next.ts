import { DAILY_KEYS, type VariantKey } from "../../engine";
import { isWonGame } from "../../sync/core/record";
import type { SavedGame } from "../../sync/library";

/** The first of the date's three dailies that the player has not won, if any is left. */
export function nextDailyVariant(
  games: readonly SavedGame[],
  date: string,
): VariantKey | undefined {
  const won = games.filter((game) => game.date === date && isWonGame(game));
  return DAILY_KEYS.find((variant) => !won.some((game) => game.variant === variant));
}
