// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes

const RANKS = 2048;

/** A priority queue of nodes with small whole ranks: the lowest first, and of those the oldest. */
export class BucketQueue {
  private readonly first = new Int32Array(RANKS).fill(-1);
  private readonly last = new Int32Array(RANKS);
  private readonly next: Int32Array;
  private lowest = RANKS;
  private highest = -1;

  constructor(capacity: number) {
    this.next = new Int32Array(capacity);
  }

  clear(): void {
    this.first.fill(-1, this.lowest, this.highest + 1);
    this.lowest = RANKS;
    this.highest = -1;
  }

  push(node: number, wanted: number): void {
    const rank = Math.max(0, Math.min(RANKS - 1, wanted | 0));
    if (this.first[rank]! < 0) this.first[rank] = node;
    else this.next[this.last[rank]!] = node;
    this.last[rank] = node;
    this.next[node] = -1;
    this.lowest = Math.min(this.lowest, rank);
    this.highest = Math.max(this.highest, rank);
  }

  /** The next node, or -1. */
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
