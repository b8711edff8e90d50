import type { OtherTabs } from "../core/platform";
import { ignoringErrors } from "./ignoring-errors";
import { abortAfter } from "./timeout";

/** A frozen tab can hold a lock for ever, so the others wait only this long for it. */
const LOCK_WAIT_MS = 3000;

export function connectTabs(): OtherTabs {
  const channel = ignoringErrors(() => new BroadcastChannel("northlight"));
  return {
    post: (message) => channel?.postMessage(message),
    listen: (listener) => channel?.addEventListener("message", ({ data }) => listener(data)),
    async withLock(name, work) {
      let started = false;
      try {
        const signal = abortAfter(LOCK_WAIT_MS);
        return await navigator.locks.request(`northlight.${name}`, { signal }, () => {
          started = true;
          return work();
        });
      } catch (error) {
        // The wait ran out, or there are no locks, as on plain http.
        if (started) throw error;
        return work();
      }
    },
  };
}
