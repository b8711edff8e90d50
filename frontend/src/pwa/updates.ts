/** Installs the service worker, and moves the page to each new release while the player is idle. */
import { currentLanguage } from "../language/i18n";
import { fetchMessages } from "../language/message-files";
import { retryUntilDone } from "../ui/retry";
import { whenIdle } from "./idle";
import { reportInstallFailure, reportInstallSuccess } from "./install-failure";

const UPDATE_CHECK_MS = 60 * 60_000;

export function startServiceWorker(isBusy: () => boolean): void {
  // Plain http has no service worker.
  if (!("serviceWorker" in navigator)) return;

  let hadWorker = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    // The old release's files are deleted with its worker, so every tab has to reload.
    if (hadWorker) whenIdle(isBusy, () => location.reload());
    // This is the first worker. It cannot read the language setting, but it caches any language
    // whose messages are requested, so the page requests its own.
    else void retryUntilDone(() => fetchMessages(currentLanguage()));
    hadWorker = true;
  });

  void retryUntilDone(install).then((registration) => {
    activateUpdatesWhenIdle(registration, isBusy);
    reportUpdates(registration);
    checkForUpdatesRegularly(registration);
  });
}

/** Rejects if the first worker fails to install, which one failed download is enough to cause. */
async function install(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register("/sw.js").catch((error) => {
    if (!navigator.serviceWorker.controller) reportInstallFailure("first");
    throw error;
  });
  const worker = registration.installing;
  if (!registration.active && worker && !(await installs(worker))) {
    reportInstallFailure("first");
    throw new Error("The service worker failed to install.");
  }
  reportInstallSuccess();
  return registration;
}

/** Waits for a worker that is installing, and returns whether it succeeded. */
async function installs(worker: ServiceWorker): Promise<boolean> {
  await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  return worker.state !== "redundant";
}

function reportUpdates(registration: ServiceWorkerRegistration): void {
  const reportOutcome = async () => {
    if (!registration.installing) return;
    if (await installs(registration.installing)) reportInstallSuccess();
    else reportInstallFailure("update");
  };
  registration.addEventListener("updatefound", reportOutcome);
  void reportOutcome();
}

function activateUpdatesWhenIdle(
  registration: ServiceWorkerRegistration,
  isBusy: () => boolean,
): void {
  const activateIfWaiting = () => {
    if (!registration.waiting || !navigator.serviceWorker.controller) return;
    whenIdle(isBusy, () => registration.waiting?.postMessage({ type: "SKIP_WAITING" }));
  };
  const watchInstallation = () =>
    registration.installing?.addEventListener("statechange", activateIfWaiting);
  registration.addEventListener("updatefound", watchInstallation);
  watchInstallation();
  activateIfWaiting();
}

/** A browser checks on each navigation, but an installed app can stay open for weeks without one. */
function checkForUpdatesRegularly(registration: ServiceWorkerRegistration): void {
  const check = () => {
    // A failed check can be ignored, since the next one tries again.
    if (!document.hidden) registration.update().catch(() => {});
  };
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  setInterval(check, UPDATE_CHECK_MS);
}
