import type { SyncNotices } from "../core/notices";
import type { Platform } from "../core/platform";
import type { Replica } from "../core/replica";

/**
 * Tells the player when the browser's cookies and storage are cleared under an open page, since
 * only the player key can then bring the games back.
 *
 * The page could restore the session from its memory, but does not: whoever clears a site's data
 * may want to be forgotten.
 */
export function watchForClearedStorage(
  platform: Platform,
  replica: Replica,
  notices: SyncNotices,
): void {
  let previous = replica.meta;
  let hadPlayedGames = false;
  /**
   * The player whose games were cleared, until it is known whether the cookie still leads there.
   */
  let clearedPlayer: string | null = null;

  replica.recordsChanged.subscribe(() => {
    const { meta } = replica;
    // A new generation means that the store was emptied. Had the page done it, `erasedAt` would
    // rise.
    const wasCleared =
      meta.generation !== previous.generation && meta.erasedAt <= previous.erasedAt;
    if (wasCleared && hadPlayedGames) clearedPlayer = previous.player;
    previous = meta;
    hadPlayedGames = hasPlayedGames(replica);

    const awaitsSession = meta.player === null && platform.hasCookies();
    if (clearedPlayer === null || awaitsSession) return;
    if (meta.player !== clearedPlayer) notices.add("storage_cleared");
    clearedPlayer = null;
  });
}

function hasPlayedGames({ records }: Replica): boolean {
  for (const { summary } of records.values()) if (summary.played) return true;
  return false;
}
