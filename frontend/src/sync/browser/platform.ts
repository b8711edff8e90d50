import type { Platform } from "../core/platform";
import { openDatabase } from "./database";
import { journal } from "./journal";
import { connectTabs } from "./tabs";

const isVisible = (): boolean => document.visibilityState === "visible";

/** A version 4 UUID. Plain http has no `crypto.randomUUID`. */
const uuid = (): string =>
  "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, (place) => {
    const [byte = 0] = crypto.getRandomValues(new Uint8Array(1));
    return (place === "x" ? byte & 15 : 8 | (byte & 3)).toString(16);
  });

export const browserPlatform = (): Platform => ({
  store: openDatabase(window),
  journal,
  tabs: connectTabs(),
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
