/** The game in play waits for no more than one request of this length. */
const AIM_MS = 4000;
const SMALLEST = 1 / 32;

/** How much of a long transfer to put in one request, going by how long the last one took. */
export class BatchSizer {
  private share = 1 / 4;

  constructor(private readonly now: () => number) {}

  of(most: number): number {
    return Math.ceil(most * this.share);
  }

  /** A request that was not full says nothing of how much more would fit. */
  async time<T>(request: Promise<T>, wasFull: (answer: T) => boolean): Promise<T> {
    const began = this.now();
    let mostGrowth = 1;
    try {
      const answer = await request;
      if (wasFull(answer)) mostGrowth = 2;
      return answer;
    } finally {
      const growth = Math.min(mostGrowth, AIM_MS / Math.max(this.now() - began, 1));
      this.share = Math.min(1, Math.max(SMALLEST, this.share * growth));
    }
  }
}
