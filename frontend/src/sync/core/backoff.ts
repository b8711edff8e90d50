const FIRST_WAIT_MS = 1000;

/** Exponential backoff. Each wait is cut by up to half, so that pages do not all retry together. */
export class Backoff {
  failures = 0;

  constructor(
    private readonly longestMs: number,
    private readonly random: () => number,
  ) {}

  /** Counts a failure, and returns how many milliseconds to wait. */
  next(): number {
    const fullWaitMs = Math.min(this.longestMs, FIRST_WAIT_MS * 2 ** this.failures++);
    return fullWaitMs * (1 - this.random() / 2);
  }

  reset(): void {
    this.failures = 0;
  }
}
