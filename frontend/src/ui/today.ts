import { type ReadonlySignal, signal } from "@preact/signals";
import { localDay } from "./dates";

const MINUTE_MS = 60_000;
const current = signal(localDay(Date.now()));

/** The date on the device's calendar. */
export const today: ReadonlySignal<string> = current;

/** Reads the clock now, for whatever cannot wait for the next look at it. */
export function currentDay(): string {
  current.value = localDay(Date.now());
  return current.peek();
}

// One timer set for midnight would be late after sleep, and wrong after a change of time zone.
function watchClock(): void {
  currentDay();
  setTimeout(watchClock, MINUTE_MS - (Date.now() % MINUTE_MS));
}

watchClock();
document.addEventListener("visibilitychange", currentDay);
addEventListener("focus", currentDay);
