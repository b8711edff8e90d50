import { expect } from "vitest";
import { WIN } from "./world";

const isPlay = (entry) => !["hint", "peek", "resign"].includes(entry);
const count = (log, wanted) => log.filter((entry) => entry === wanted).length;

/** The line that stands after each move or undo of a log. */
function linesOf(log) {
  const line = [];
  return log.filter(isPlay).map((entry) => {
    if (entry === "undo") line.pop();
    else line.push(entry);
    return line.join(" ");
  });
}

/** All that the player did in one game, kept apart from the code under test to judge it by. */
export class Ledger {
  private entries = [];
  private reached = new Set();
  private dropped = new Set();
  private seats = new Set();
  private switched = false;
  private won = false;

  played(seat, before, entries) {
    this.seats.add(seat);
    this.entries.push(...entries);
    const lines = linesOf([...before, ...entries]).slice(before.filter(isPlay).length);
    for (const line of lines) this.reached.add(line);
    this.won ||= lines.at(-1) === WIN.line.join(" ");
  }

  /** The page may close before the finish is played, so no win is owed yet. */
  askedToFinish() {
    this.seats.add("server");
    for (const line of linesOf(WIN.line)) this.dropped.add(line);
  }

  chose(keep, rival) {
    if (keep === "rival") this.switched = true;
    else for (const line of linesOf(rival.log)) this.dropped.add(line);
  }

  /** Only a store can tell that a draft was taken in, so without one an entry may come twice. */
  check(log, { exactHelp, steadyStore = true }) {
    const lines = linesOf(log);
    const isWon = lines.at(-1) === WIN.line.join(" ");
    if (this.seats.size === 1 && steadyStore)
      expect(log, "the log of a game played in one tab").toEqual(this.entries);
    if (this.won) expect(isWon, "a win stands").toBe(true);

    const isKnown = (line) => line === "" || this.reached.has(line) || this.dropped.has(line);
    expect(
      lines.filter((line) => !isKnown(line)),
      "lines that nobody played",
    ).toEqual([]);
    for (const help of ["hint", "peek"]) {
      const [kept, asked] = [count(log, help), count(this.entries, help)];
      if (steadyStore) expect(kept, `${help}s doubled`).toBeLessThanOrEqual(asked);
      const least = isWon ? 0 : Math.min(asked, exactHelp ? asked : 1);
      expect(kept, `${help}s lost`).toBeGreaterThanOrEqual(least);
    }
    // A won log stands against every other line, and may have had to switch to its own.
    if (isWon) return;
    const isKept = (line) => line === "" || lines.includes(line) || this.dropped.has(line);
    expect(
      [...this.reached].filter((line) => !isKept(line)),
      "lines lost",
    ).toEqual([]);
    if (this.switched || !steadyStore) return;
    for (const entry of new Set(log)) {
      expect(count(log, entry), `${entry} doubled`).toBeLessThanOrEqual(count(this.entries, entry));
    }
  }
}
