interface Watch {
  readonly signal: AbortSignal;
  /** Starts the wait again, at this length. */
  restart(ms: number): void;
}

/**
 * A signal that aborts after `ms`, or sooner along with `other`. Safari has `AbortSignal.timeout`
 * only from 16, and `AbortSignal.any` from 17.4.
 */
export function startTimeout(ms: number, other?: AbortSignal): Watch {
  const controller = new AbortController();
  const abort = () => controller.abort();
  let timer = setTimeout(abort, ms);
  if (other?.aborted) abort();
  other?.addEventListener("abort", abort);
  return {
    signal: controller.signal,
    restart(longer) {
      clearTimeout(timer);
      timer = setTimeout(abort, longer);
    },
  };
}

export const abortAfter = (ms: number, other?: AbortSignal): AbortSignal =>
  startTimeout(ms, other).signal;
