import { t } from "@lingui/core/macro";
import { siteName } from "../../language/siteName";
import type { GameLibrary } from "../../sync/library";
import { localDay } from "../../ui/dates";
import { fileName, formatExport } from "./export";

const KEEP_URL_MS = 60_000;

export function downloadExport(
  library: GameLibrary,
  isWhole = library.sync.missingCount.value === 0,
): void {
  const now = Date.now();
  const games = library.all();
  const text = formatExport({ games, statsSince: library.statsSince.value }, now);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const part = isWhole ? [] : [t({ message: "incomplete", comment: "Ends the name of a file." })];
  link.download = fileName([siteName(), localDay(now), ...part]);
  link.click();
  setTimeout(URL.revokeObjectURL, KEEP_URL_MS, link.href);
}
