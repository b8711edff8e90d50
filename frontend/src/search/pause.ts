/**
 * Awaited between searches, so that long work lets other work in. It throws once the work has been
 * aborted. No board or tree keeps its state across one.
 */
export type Pause = () => Promise<void>;

export const noPause: Pause = async () => {};

const SLICE_MS = 30;

export function pausing(signal?: AbortSignal): Pause {
  let resumed = performance.now();
  return async () => {
    if (performance.now() - resumed > SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      resumed = performance.now();
    }
    signal?.throwIfAborted();
  };
}
