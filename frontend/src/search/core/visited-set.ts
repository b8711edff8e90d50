/**
 * A hash set of positions, with open addressing and a fixed size. An entry counts only if it was
 * written in the current generation, so `clear` takes constant time.
 */
export class VisitedSet {
  /** Triples: the generation in which the entry was written, and the two halves of the hash. */
  private readonly entries: Int32Array;
  private readonly mask: number;
  private generation = 1;

  constructor(capacity: number) {
    // The spare slots keep lookups short, and a power of two lets `mask` stand in for a division.
    const size = 2 ** Math.ceil(Math.log2(1.3 * capacity));
    this.entries = new Int32Array(3 * size);
    this.mask = size - 1;
  }

  clear(): void {
    this.generation++;
  }

  /** Adds a position, and returns whether it was new. */
  add(hashLow: number, hashHigh: number): boolean {
    const { entries, mask, generation } = this;
    let index = hashLow & mask;
    for (; entries[3 * index] === generation; index = (index + 1) & mask) {
      if (entries[3 * index + 1] === hashLow && entries[3 * index + 2] === hashHigh) return false;
    }
    entries[3 * index] = generation;
    entries[3 * index + 1] = hashLow;
    entries[3 * index + 2] = hashHigh;
    return true;
  }
}
