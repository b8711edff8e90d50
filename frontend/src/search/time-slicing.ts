/**
 * Awaited between searches, so that long work lets other work in. It throws once the work has been
 * aborted. No board or tree keeps its state across one.
 */
export type YieldControl = () => Promise<void>;

export const neverYield: YieldControl = async () => {};

const SLICE_MS = 30;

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
