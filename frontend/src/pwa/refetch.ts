import { isAtRest } from "./idle";

/** Shorter than for an update, since the page is not whole until it has reloaded. */
const QUIET_MS = 2000;
const RETRY_MS = 3000;
/** If a reload did not help, something is blocking the file, and another soon will not either. */
const RETRY_AFTER_RELOAD_MS = 300_000;

/** For a part of the page that did not arrive: a browser remembers a failed import until a reload. */
export function reloadWhenReachable(isBusy: () => boolean): void {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const attempt = async () => {
    const answer = await fetch("/healthz").catch(() => null);
    if (answer?.ok && isAtRest(QUIET_MS) && !isBusy()) location.reload();
  };
  addEventListener("online", attempt);
  setInterval(attempt, visit?.type === "reload" ? RETRY_AFTER_RELOAD_MS : RETRY_MS);
}
