import { t } from "@lingui/core/macro";
import { BlockedDeal, RuleError } from "../engine";
import { gameTitle } from "../language/games";
import { ApiError } from "../sync";
import { showToast } from "../ui/toasts";
import { messageForCode } from "./request-errors";

/** A failure whose message was written for the player. */
export class PlayerError extends Error {}

/** A sentence for the player. An unexpected error gets a general one, and is logged to the console. */
export function errorMessage(error: unknown): string {
  if (error instanceof PlayerError) return error.message;
  if (error instanceof ApiError) return messageForCode(error.code, error.retryAfterMs);
  if (error instanceof BlockedDeal) {
    const [game, deal] = [gameTitle(error.variant.key), error.deal];
    return t`Deal ${deal} of ${game} cannot be played, because it has no first move.`;
  }
  if (error instanceof RuleError) {
    if (error.code === "game_over") return t`This game is already won.`;
    if (error.code === "malformed") return t`That is not written as a move.`;
    return t`The rules do not allow that move.`;
  }
  reportError(error);
  return t`Something went wrong on this page. Try again, or reload it.`;
}

export const showError = (error: unknown): void => showToast(errorMessage(error));
