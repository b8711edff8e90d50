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
      let hasStarted = false;
      try {
        const signal = abortAfter(LOCK_WAIT_MS);
        return await navigator.locks.request(`northlight.${name}`, { signal }, () => {
          hasStarted = true;
          return work();
        });
      } catch (error) {
        if (hasStarted) throw error;
        // The wait timed out, or there are no locks, as on plain http. The work is safe without one.
        return work();
      }
    },
  };
}
