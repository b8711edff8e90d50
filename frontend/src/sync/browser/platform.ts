/** The `Platform` of a real browser. */
import type { Platform } from "../core/platform";
import { Database } from "./database";
import { journal } from "./journal";
import { askedPaceMs, hasCookies, openSocket, send } from "./network";
import { clearPlayerData } from "./player-data";
import { connectTabs } from "./tabs";

const isVisible = (): boolean => document.visibilityState === "visible";

/** A version 4 UUID. Plain http has no `crypto.randomUUID`. */
const uuid = (): string =>
  "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (digit) => {
    const [byte = 0] = crypto.getRandomValues(new Uint8Array(1));
    // An "x" is any hexadecimal digit. The "y" marks the UUID's variant, and must be 8, 9, a or b.
    return (digit === "x" ? byte & 15 : 8 | (byte & 3)).toString(16);
  });

export const browserPlatform = (): Platform => ({
  store: new Database(window),
  journal,
  tabs: connectTabs(),
  send,
  askedPaceMs,
  openSocket,
  hasCookies,
  clearPlayerData,
  onWake(listener) {
    addEventListener("online", listener);
    addEventListener("offline", listener);
    document.addEventListener("visibilitychange", () => isVisible() && listener());
  },
  onLeave(listener) {
    addEventListener("pagehide", listener);
    document.addEventListener("visibilitychange", () => isVisible() || listener());
  },
  isVisible,
  now: () => Date.now(),
  after(ms, call) {
    const timer = setTimeout(call, ms);
    return () => clearTimeout(timer);
  },
  random: Math.random,
  uuid,
});
