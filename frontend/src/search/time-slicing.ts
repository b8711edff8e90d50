/** Lets a long search share its thread with other searches, and notice when it is aborted. */
/**
 * Awaited between the steps of long work. It throws once the work has been aborted. Another search
 * may run meanwhile and reuse the shared boards and trees, so reload them afterwards.
 */
export type YieldControl = () => Promise<void>;

export const neverYield: YieldControl = async () => {};

const SLICE_MS = 30;

/** Yields to the event loop whenever the work has run for `SLICE_MS` without doing so. */
export function timeSliced(signal?: AbortSignal): YieldControl {
  let resumed = performance.now();
  return async () => {
    if (performance.now() - resumed > SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      resumed = performance.now();
    }
    signal?.throwIfAborted();
  };
}
