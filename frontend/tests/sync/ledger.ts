import { expect } from "vitest";
import { WIN } from "./world";

const isPlay = (entry) => !["hint", "peek", "resign"].includes(entry);
const count = (log, wanted) => log.filter((entry) => entry === wanted).length;
const playOf = (log) =>
  log
    .filter(isPlay)
    .map((entry) => `${entry} `)
    .join("");

function isWin(log) {
  const line = [];
  for (const entry of log.filter(isPlay)) {
    if (entry === "undo") line.pop();
    else line.push(entry);
  }
  return `${line}` === `${WIN.line}`;
}

/** All that the player did in one game, kept apart from the code under test to judge it by. */
export class Ledger {
  private entries = [];
  /** The moves and undos that stood behind each position that the player brought about. */
  private plays = new Set([""]);
  private wins = [];
  /** Logs that a Finish game would end in. The page may close first, so none is owed. */
  private finishes = new Set();
  private seats = new Set();

  /** `game` is as the page had it just after. */
  played(seat, entries, game) {
    this.seats.add(seat);
    this.entries.push(...entries);
    this.plays.add(playOf(game.log));
    if (isWin(game.log)) this.wins.push(game);
  }

  askedToFinish(log) {
    this.seats.add("server");
    this.finishes.add(`${log}`);
  }

  /** Only a store can tell that a draft was taken in, so without one a hint may come twice. */
  check(lines, { exactHelp, steadyStore = true }) {
    const logs = lines.map(({ log }) => log);
    if (this.seats.size === 1 && steadyStore) {
      expect(logs, "the log of a game played in one tab").toEqual([this.entries]);
    }
    const kept = logs.filter((log) => !this.finishes.has(`${log}`)).map(playOf);
    const isPlayed = (play) => [...this.plays].some((each) => each.startsWith(play));
    expect(
      kept.filter((play) => !isPlayed(play)),
      "play that nobody made",
    ).toEqual([]);
    const isKept = (play) => logs.some((log) => playOf(log).startsWith(play));
    expect(
      [...this.plays].filter((play) => !isKept(play)),
      "play lost",
    ).toEqual([]);
    this.checkWins(lines);

    for (const help of ["hint", "peek"]) {
      const asked = count(this.entries, help);
      const most = Math.max(...logs.map((log) => count(log, help)));
      if (steadyStore) expect(most, `${help}s doubled`).toBeLessThanOrEqual(asked);
      // Help that was asked for beside a win is no part of it.
      if (logs.some(isWin)) continue;
      const all = logs.reduce((sum, log) => sum + count(log, help), 0);
      const least = Math.min(asked, exactHelp && logs.length === 1 ? asked : 1);
      expect(all, `${help}s lost`).toBeGreaterThanOrEqual(least);
    }
  }

  private checkWins(lines) {
    const stored = lines
      .filter(({ log }) => isWin(log) && !this.finishes.has(`${log}`))
      .map(({ log, elapsed_ms, played_at }) => `${log} ${elapsed_ms} ${Date.parse(played_at)}`);
    const played = this.wins.map(
      ({ log, elapsedMs, playedAt }) => `${log} ${elapsedMs} ${playedAt}`,
    );
    expect(played, "a stored win is one that was played, times and all").toEqual(
      expect.arrayContaining(stored),
    );
    for (const { log, elapsedMs, playedAt } of this.wins) {
      // The same moves, won in the same instant or in the same time, are one win.
      const isIt = (line) =>
        `${line.log}` === `${log}` &&
        (line.elapsed_ms === elapsedMs || Date.parse(line.played_at) === playedAt);
      expect(lines.some(isIt), "every win is stored as it was played").toBe(true);
    }
  }
}
