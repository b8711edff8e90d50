import { type ReadonlySignal, signal } from "@preact/signals";
import { localDay } from "./dates";

const MINUTE_MS = 60_000;
const current = signal(localDay(Date.now()));

/** The date on the device's calendar. */
export const today: ReadonlySignal<string> = current;

/** Today's date, read from the clock now. `today` itself may be up to a minute behind. */
export function currentDay(): string {
  current.value = localDay(Date.now());
  return current.peek();
}

/**
 * Reads the date at the start of every minute. A single timer set for midnight would be late after
 * the device has slept, and wrong after a change of time zone.
 */
function watchClock(): void {
  currentDay();
  setTimeout(watchClock, MINUTE_MS - (Date.now() % MINUTE_MS));
}

watchClock();
document.addEventListener("visibilitychange", currentDay);
addEventListener("focus", currentDay);
