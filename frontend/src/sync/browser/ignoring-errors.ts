/** For what a browser refuses when its storage is blocked or full, and play can go on without. */
export function ignoringErrors<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
