import { whenIdle } from "./idle";

const CHECK_EVERY_MS = 60 * 60_000;

/** Installs the service worker, and lets each new version take over when play is at rest. */
export function startServiceWorker(isBusy: () => boolean, onInstalled: () => void): void {
  // Plain http has no service worker.
  if (!("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;

  // The old version's files go with its worker, so every tab has to follow.
  let hadWorker = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (hadWorker) whenIdle(isBusy, () => location.reload());
    else onInstalled();
    hadWorker = true;
  });

  const follow = (registration: ServiceWorkerRegistration): void => {
    const takeOver = () => {
      if (!registration.waiting || !workers.controller) return;
      whenIdle(isBusy, () => registration.waiting?.postMessage({ type: "SKIP_WAITING" }));
    };
    const watch = () => registration.installing?.addEventListener("statechange", takeOver);
    registration.addEventListener("updatefound", watch);
    watch();
    takeOver();
    // An installed app can stay open for weeks without a navigation to prompt the check.
    const check = () => {
      if (!document.hidden) registration.update().catch(() => {});
    };
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
    setInterval(check, CHECK_EVERY_MS);
  };
  workers
    .register("/sw.js")
    .then(follow)
    .catch(() => {
      // Blocked storage refuses a worker too. The page has its own warning of that.
    });
}
