interface RestartableTimeout {
  readonly signal: AbortSignal;
  /** Starts the timeout again from now, with this length. */
  restart(ms: number): void;
}

/**
 * A signal that aborts after `ms`, or sooner along with `other`. Safari has `AbortSignal.timeout`
 * only from 16, and `AbortSignal.any` from 17.4.
 */
export function startTimeout(ms: number, other?: AbortSignal): RestartableTimeout {
  const controller = new AbortController();
  const abort = () => controller.abort();
  let timer = setTimeout(abort, ms);
  if (other?.aborted) abort();
  other?.addEventListener("abort", abort);
  return {
    signal: controller.signal,
    restart(newMs) {
      clearTimeout(timer);
      timer = setTimeout(abort, newMs);
    },
  };
}

export const abortAfter = (ms: number, other?: AbortSignal): AbortSignal =>
  startTimeout(ms, other).signal;
