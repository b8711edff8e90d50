import type { Library } from "../../sync/library";
import { localDay } from "../../ui/dates";
import { formatExport, rivalCopies } from "./export";

const KEEP_URL_MS = 60_000;

export function downloadExport(library: Library): void {
  const now = Date.now();
  const games = [...library.all(), ...rivalCopies(library.sync.held.value)];
  const text = formatExport({ games, statsSince: library.statsSince.value }, now);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `northlight-${localDay(now)}.json`;
  link.click();
  setTimeout(URL.revokeObjectURL, KEEP_URL_MS, link.href);
}
