/**
 * Keeps the browser's history in step with the page: one entry for the game's address, and above it
 * one for each open panel, so that Back closes the panel and does not leave the site. Callers set
 * the address and the number of panels, and `syncHistory` adds or removes entries to match.
 */
import { signal } from "@preact/signals";

/** Whether the address still has the path that the page was loaded from. */
export const isOriginalAddress = signal(true);

type HistoryState = Readonly<Record<string, unknown>>;

/** Each entry records, as `depth`, how many panels are open in it. */
const currentDepth = (): number => history.state?.depth ?? 0;

let gameAddress = { url: location.href, state: (history.state ?? {}) as HistoryState };
let panelCount = 0;
let panelUrl: string | undefined;
/** `history.go` is asynchronous, and nothing may be written until its `popstate` has fired. */
let isGoingBack = false;

/** `state` comes back as `history.state` when this tab reloads. */
export function setAddress(url: string, state: HistoryState): void {
  gameAddress = { url: new URL(url, location.href).href, state };
  syncHistory();
}

/** `url` is the address while these panels are open, if they have one of their own. */
export function setPanelCount(count: number, url?: string): void {
  panelUrl = url;
  panelCount = count;
  syncHistory();
}

/** Tells `listener` how many panels should stay open when the player goes back. */
export function onBack(listener: (panelsLeft: number) => void): void {
  addEventListener("popstate", () => {
    // An entry has no state if the player went to an address that differs only after "#". The
    // browser loads nothing for such an address, so the page reloads to act on it.
    if (!history.state) return location.reload();
    const isByPlayer = !isGoingBack;
    isGoingBack = false;
    if (isByPlayer && currentDepth() < panelCount) listener(currentDepth());
    else syncHistory();
  });
}

function syncHistory(): void {
  if (isGoingBack) return;
  const { state } = gameAddress;
  const url = panelUrl ?? gameAddress.url;
  if (new URL(url, location.href).pathname !== location.pathname) isOriginalAddress.value = false;

  // A restored tab may have lost the entries beneath its own.
  const depth = Math.min(currentDepth(), history.length - 1);
  const entry = { ...state, depth };
  // Browsers allow a page only so many writes a minute, so an unchanged entry is left alone.
  const hasChanged =
    url !== location.href || JSON.stringify(entry) !== JSON.stringify(history.state);
  if (hasChanged) history.replaceState(entry, "", url);

  for (let next = depth + 1; next <= panelCount; next++) {
    history.pushState({ ...state, depth: next }, "", url);
  }
  isGoingBack = depth > panelCount;
  if (isGoingBack) history.go(panelCount - depth);
}
