const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 60_000;

/**
 * Runs `task` until it succeeds, for downloads that the page must not go without just because one
 * request failed. The pause doubles after each failure, and ends early when the device comes online.
 */
export async function retryUntilDone<T>(task: () => Promise<T>): Promise<T> {
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
    try {
      return await task();
    } catch {
      await pauseUnlessOnline(pauseMs);
    }
  }
}

function pauseUnlessOnline(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const resume = () => {
      clearTimeout(timer);
      removeEventListener("online", resume);
      resolve();
    };
    const timer = setTimeout(resume, ms);
    addEventListener("online", resume);
  });
}
