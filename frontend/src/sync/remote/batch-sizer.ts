/** How long one request of a long transfer should take. A move may have to wait behind it. */
const TARGET_MS = 4000;
const MIN_FRACTION = 1 / 32;

/** Decides how much of a long transfer goes in one request, from how long the last one took. */
export class BatchSizer {
  /** The current size of a batch, as a fraction of the most that the API allows. */
  private fraction = 1 / 4;

  constructor(private readonly now: () => number) {}

  limit(apiMaximum: number): number {
    return Math.ceil(apiMaximum * this.fraction);
  }

  /** Times a request and adjusts the size. Only a full batch shows that a larger one would do. */
  async measure<T>(request: Promise<T>, wasFull: (answer: T) => boolean): Promise<T> {
    const startedAt = this.now();
    let maxGrowth = 1;
    try {
      const answer = await request;
      if (wasFull(answer)) maxGrowth = 2;
      return answer;
    } finally {
      const tookMs = Math.max(this.now() - startedAt, 1);
      const growth = Math.min(maxGrowth, TARGET_MS / tookMs);
      this.fraction = Math.min(1, Math.max(MIN_FRACTION, this.fraction * growth));
    }
  }
}
