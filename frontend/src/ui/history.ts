/**
 * The only writer of the browser's history. It holds the page's address, and above that one entry
 * for each open panel, so that Back closes the panel and not the site.
 */

import { signal } from "@preact/signals";

/** Whether the address is still that of the page which was loaded. */
export const isOriginalAddress = signal(true);

type State = Readonly<Record<string, unknown>>;

const depthNow = (): number => history.state?.depth ?? 0;

let address: { url: string; state: State } = { url: location.href, state: history.state ?? {} };
let depth = 0;
let panelUrl: string | undefined;
/** Going back takes a moment, and nothing may be written until it has arrived. */
let travelling = false;

/** `state` comes back as `history.state` when this tab reloads. */
export function setAddress(url: string, state: State): void {
  address = { url: new URL(url, location.href).href, state };
  catchUp();
}

/** `url` is the address while these panels are open, if they have one of their own. */
export function setPanelCount(panels: number, url?: string): void {
  panelUrl = url;
  depth = panels;
  catchUp();
}

/** Tells `listener` how many panels are left when the player goes back. */
export function onBack(listener: (panels: number) => void): void {
  addEventListener("popstate", () => {
    // An address that differs only after its "#" loads no new page by itself.
    if (!history.state) return location.reload();
    const byPlayer = !travelling;
    travelling = false;
    if (byPlayer && depthNow() < depth) listener(depthNow());
    else catchUp();
  });
}

function catchUp(): void {
  if (travelling) return;
  const { state } = address;
  const url = panelUrl ?? address.url;
  // A restored tab may have lost the entries beneath its own.
  const from = Math.min(depthNow(), history.length - 1);
  const here = { ...state, depth: from };
  if (new URL(url, location.href).pathname !== location.pathname) isOriginalAddress.value = false;
  // Browsers allow a page only so many writes a minute.
  if (url !== location.href || JSON.stringify(here) !== JSON.stringify(history.state)) {
    history.replaceState(here, "", url);
  }
  for (let at = from + 1; at <= depth; at++) history.pushState({ ...state, depth: at }, "", url);
  travelling = from > depth;
  if (travelling) history.go(depth - from);
}
