// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes

const BUCKETS = 2048;

/**
 * A priority queue of nodes, with a linked list for each cost. Costs are small whole numbers, and
 * larger ones share the last bucket. The cheapest node comes first, and among equals the oldest.
 */
export class BucketQueue {
  /** By bucket: its first node, or -1 if it is empty, and its last node. */
  private readonly first = new Int32Array(BUCKETS).fill(-1);
  private readonly last = new Int32Array(BUCKETS);
  /** By node: the next node in its bucket, or -1. */
  private readonly next: Int32Array;
  /** Every bucket outside this range is empty. */
  private lowest = BUCKETS;
  private highest = -1;

  constructor(capacity: number) {
    this.next = new Int32Array(capacity);
  }

  clear(): void {
    this.first.fill(-1, this.lowest, this.highest + 1);
    this.lowest = BUCKETS;
    this.highest = -1;
  }

  push(node: number, cost: number): void {
    const bucket = Math.max(0, Math.min(BUCKETS - 1, cost | 0));
    if (this.first[bucket]! < 0) this.first[bucket] = node;
    else this.next[this.last[bucket]!] = node;
    this.last[bucket] = node;
    this.next[node] = -1;
    this.lowest = Math.min(this.lowest, bucket);
    this.highest = Math.max(this.highest, bucket);
  }

  /** Removes and returns the next node, or -1 if the queue is empty. */
  pop(): number {
    for (; this.lowest <= this.highest; this.lowest++) {
      const node = this.first[this.lowest]!;
      if (node < 0) continue;
      this.first[this.lowest] = this.next[node]!;
      return node;
    }
    return -1;
  }
}
