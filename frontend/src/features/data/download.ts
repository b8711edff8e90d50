import { t } from "@lingui/core/macro";
import { siteName } from "../../language/site-name";
import type { GameLibrary } from "../../sync/library";
import { localDay } from "../../ui/dates";
import { fileName, formatExport } from "./export";

/** The browser does not say when it has read the file's URL, so the URL is kept for this long. */
const URL_LIFETIME_MS = 60_000;

/** Saves every game on this device to a file, whose name says so if games may be missing. */
export function downloadExport(
  library: GameLibrary,
  isComplete = library.sync.missingCount.value === 0,
): void {
  const now = Date.now();
  const games = library.all();
  const text = formatExport({ games, statsSince: library.statsSince.value }, now);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const suffix = isComplete
    ? []
    : [t({ message: "incomplete", comment: "Ends the name of a file." })];
  link.download = fileName([siteName(), localDay(now), ...suffix]);
  link.click();
  setTimeout(URL.revokeObjectURL, URL_LIFETIME_MS, link.href);
}
