/** Removing what other parts of the page keep about the player in localStorage. */
import { ignoringErrors } from "./ignoring-errors";

const PREFIX = "northlight.";

/**
 * The keys that outlive a deletion. Every other key of ours is removed, so a new cache is deleted
 * unless somebody decides otherwise.
 */
const KEPT = [
  // Preferences.
  /^northlight\.(settings|language|new|install)$/,
  // Public data, which is needed to start offline.
  /^northlight\.(site|dailies)$/,
  // The journal, which the replica prunes itself because it may hold a game that is spared.
  /^northlight\.draft\./,
];

const isAboutPlayer = (key: string): boolean =>
  key.startsWith(PREFIX) && !KEPT.some((pattern) => pattern.test(key));

export function clearPlayerData(): void {
  ignoringErrors(() => {
    for (const key of Object.keys(localStorage).filter(isAboutPlayer)) localStorage.removeItem(key);
  });
  // The browser sends a storage event only to the other tabs, so this tab sends its own. An event
  // that names no key means that any key may have changed.
  dispatchEvent(new StorageEvent("storage"));
}
