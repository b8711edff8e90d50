const QUIET_MS = 15_000;
const POLL_MS = 500;
const CHECK_EVERY_MS = 60 * 60_000;

// From the first moment, since a card may be picked up before `startPwa` is called.
const isAtRest = watchInput();

/** Installs the service worker, and lets each new version take over when play is at rest. */
export function startPwa(isBusy: () => boolean): void {
  // Plain http has no service worker.
  if (!("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  const whenAtRest = (act: () => void): void => {
    if (isAtRest() && !isBusy()) act();
    else setTimeout(whenAtRest, POLL_MS, act);
  };

  // The old version's files go with its worker, so every tab has to follow.
  let hadWorker = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (hadWorker) whenAtRest(() => location.reload());
    hadWorker = true;
  });

  const follow = (registration: ServiceWorkerRegistration): void => {
    const takeOver = () => {
      if (!registration.waiting || !workers.controller) return;
      whenAtRest(() => registration.waiting?.postMessage({ type: "SKIP_WAITING" }));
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

/** Tells whether the page is out of sight, or nothing is held and nothing was pressed of late. */
function watchInput(): () => boolean {
  const held = new Set<number>();
  let lastInput = Number.NEGATIVE_INFINITY;
  const note = (event: Event) => {
    lastInput = performance.now();
    if (!(event instanceof PointerEvent)) return;
    if (event.type === "pointerdown") held.add(event.pointerId);
    else held.delete(event.pointerId);
  };
  for (const type of ["pointerdown", "pointerup", "pointercancel", "keydown"]) {
    addEventListener(type, note, { capture: true, passive: true });
  }
  return () => document.hidden || (held.size === 0 && performance.now() - lastInput > QUIET_MS);
}
