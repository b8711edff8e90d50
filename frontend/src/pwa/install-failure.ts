/**
 * Tells the player when the service worker cannot be installed. The game plays as usual then, so
 * nobody would otherwise learn that it does not start offline, or that it no longer updates.
 */
import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import { currentToast, showToast } from "../ui/toasts";

/** One or two failures are common on a weak connection, and the next attempt usually succeeds. */
const FAILURES_BEFORE_TOAST = 3;

/** Whether it is the first installation that fails, or that of a later release. */
type InstallFailure = "first" | "update";

/** Null unless the latest attempt failed. The menu shows it. */
export const installFailure = signal<InstallFailure | null>(null);

let failureCount = 0;
let hasShownToast = false;

export const installFailureMessage = (failure: InstallFailure): string =>
  failure === "first"
    ? t`For now, the game needs a connection to start: it could not be installed on this device.`
    : t`A newer version of the game could not be installed. You can go on playing this one.`;

export function reportInstallFailure(failure: InstallFailure): void {
  installFailure.value = failure;
  failureCount++;
  if (hasShownToast) return;
  console.warn(
    "The service worker could not be installed. If this goes on, a proxy or CDN may be changing " +
      'the files. See "Behind a CDN" in docs/hosting.md.',
  );
  // A toast that is showing may offer something, such as Undo, so it is not replaced.
  if (failureCount >= FAILURES_BEFORE_TOAST && navigator.onLine && !currentToast.peek()) {
    hasShownToast = true;
    showToast(installFailureMessage(failure));
  }
}

export function reportInstallSuccess(): void {
  installFailure.value = null;
  failureCount = 0;
}
