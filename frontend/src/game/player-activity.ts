/** Tells the clock when the player does something, so that it can stop while they are away. */
import { ignoringErrors } from "../sync";
import type { Clock } from "./clock";

/** In sessionStorage, so that a tab that reloads by itself does not get another two idle minutes. */
const IDLE_KEY = "northlight.idle.1";
/** A screen reader or voice control may send a click with no press before it. */
const INPUT_EVENTS = ["pointerdown", "keydown", "click", "wheel"];

export function watchPlayerActivity(clock: Clock): void {
  ignoringErrors(() => clock.setIdleMs(Math.max(Number(sessionStorage.getItem(IDLE_KEY)) || 0, 0)));
  addEventListener("pagehide", () =>
    ignoringErrors(() => sessionStorage.setItem(IDLE_KEY, String(clock.idleMs))),
  );
  for (const type of INPUT_EVENTS) {
    addEventListener(type, () => clock.setIdleMs(0), { capture: true, passive: true });
  }
}
