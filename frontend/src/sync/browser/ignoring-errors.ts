/** Returns undefined if `work` throws, as browsers do when storage or cookies are blocked. */
export function ignoringErrors<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
