/** Reloads a tab whose database has been upgraded by a tab of a later release. */
import { retryUntilDone } from "../ui/retry";
import { whenIdle } from "./idle";

/** Reloads the page as soon as that would interrupt nothing and would load the later release. */
export async function reloadOutdatedPage(isBusy: () => boolean): Promise<void> {
  const idle = () => new Promise<void>((resolve) => whenIdle(isBusy, resolve));
  if (navigator.serviceWorker?.controller) {
    // The other tab may have bypassed the service worker, which would then still serve this
    // release.
    const registration = await navigator.serviceWorker.ready;
    await registration.update().catch(() => {});
    // If a new worker is on its way, updates.ts reloads the tab once that worker has taken over.
    if (registration.installing || registration.waiting) return;
    await idle();
  } else {
    // With no service worker, a reload while offline would replace the game with an error page.
    await retryUntilDone(async () => {
      await idle();
      const health = await fetch("/healthz");
      if (!health.ok) throw new Error("The server cannot serve the page.");
    });
    await idle();
  }
  location.reload();
}
