const FIRST_MS = 1000;

/** Waits that double, each cut by a random part so that a crowd does not come back all at once. */
export class Backoff {
  failures = 0;

  constructor(
    private readonly longestMs: number,
    private readonly random: () => number,
  ) {}

  next(): number {
    return Math.min(this.longestMs, FIRST_MS * 2 ** this.failures++) * (1 - this.random() / 2);
  }

  reset(): void {
    this.failures = 0;
  }
}
