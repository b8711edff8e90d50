import type { Board } from "./board";

/** Room for the largest search and for the positions of the longest log, with a third to spare. */
const SIZE = 2 ** 16;

/** A set of positions by their hashes, which empties in constant time. */
export class Seen {
  /** Triples: the round in which the entry was written, and the two halves of the hash. */
  private readonly entries = new Int32Array(3 * SIZE);
  private round = 1;

  clear(): void {
    this.round++;
  }

  /** Adds the board's position, and says whether it was new. */
  add({ hashLow, hashHigh }: Board): boolean {
    const { entries, round } = this;
    let index = hashLow & (SIZE - 1);
    for (; entries[3 * index] === round; index = (index + 1) & (SIZE - 1)) {
      if (entries[3 * index + 1] === hashLow && entries[3 * index + 2] === hashHigh) return false;
    }
    entries[3 * index] = round;
    entries[3 * index + 1] = hashLow;
    entries[3 * index + 2] = hashHigh;
    return true;
  }
}
