/**
 * Remembers which game this tab is showing. The history entry has it for a reload, but a link from
 * one of the site's own pages, such as "Back to the game" on /help, makes a new entry.
 */
const KEY = "northlight.tab";

export function rememberTabGame(id: string): void {
  try {
    sessionStorage.setItem(KEY, id);
  } catch {
    // Without storage, the page opens on the game that the browser showed last.
  }
}

/** The game that this tab was showing, if the player has come back from another of our pages. */
export function gameLeftForAnotherPage(): string | undefined {
  if (!document.referrer.startsWith(`${location.origin}/`)) return undefined;
  try {
    return sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}
