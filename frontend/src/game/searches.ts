/** The page's connection to the searches, and what to do when one of them fails. */
import { t } from "@lingui/core/macro";
import { dealPosition, type Position, VARIANTS } from "../engine";
import { createSearchClient, SearchUnavailable } from "../search";
import type { GameSpec } from "../sync/library";
import { PlayerError } from "./errors";

/** Shared by the whole page, because it owns the workers and they remember the hint's last plan. */
export const searches = createSearchClient();

export const startPosition = ({ variant, deal }: GameSpec): Position =>
  dealPosition(VARIANTS[variant], deal);

/** Logs why a search failed. A failed download is no bug, so it only goes to the console. */
export function logSearchFailure(error: unknown): void {
  if (error instanceof SearchUnavailable) console.error(error);
  else reportError(error);
}

/** Logs why a search failed, and returns a sentence that tells the player. */
export function explainSearchFailure(error: unknown): string {
  if (error instanceof PlayerError) return error.message;
  logSearchFailure(error);
  return error instanceof SearchUnavailable
    ? t`This part of the game could not be downloaded. Check your connection, and try again.`
    : t`Something went wrong on this page. Try again, or reload it.`;
}
