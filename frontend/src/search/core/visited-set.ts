/** A set of positions by their hashes, which empties in constant time. */
export class VisitedSet {
  /** Triples: the round in which the entry was written, and the two halves of the hash. */
  private readonly entries: Int32Array;
  private readonly mask: number;
  private round = 1;

  constructor(capacity: number) {
    const size = 2 ** Math.ceil(Math.log2(1.3 * capacity));
    this.entries = new Int32Array(3 * size);
    this.mask = size - 1;
  }

  clear(): void {
    this.round++;
  }

  /** Adds a position, and says whether it was new. */
  add(hashLow: number, hashHigh: number): boolean {
    const { entries, mask, round } = this;
    let index = hashLow & mask;
    for (; entries[3 * index] === round; index = (index + 1) & mask) {
      if (entries[3 * index + 1] === hashLow && entries[3 * index + 2] === hashHigh) return false;
    }
    entries[3 * index] = round;
    entries[3 * index + 1] = hashLow;
    entries[3 * index + 2] = hashHigh;
    return true;
  }
}
