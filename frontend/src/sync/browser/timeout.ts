/**
 * A signal that aborts after `ms`, or sooner along with `other`. Safari has `AbortSignal.timeout`
 * only from 16, and `AbortSignal.any` from 17.4.
 */
export function abortAfter(ms: number, other?: AbortSignal): AbortSignal {
  const controller = new AbortController();
  const abort = () => controller.abort();
  setTimeout(abort, ms);
  if (other?.aborted) abort();
  other?.addEventListener("abort", abort);
  return controller.signal;
}
