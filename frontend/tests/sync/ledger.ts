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

/** All that the player did in one game, recorded independently of the code under test. */
export class Ledger {
  private entries = [];
  /** For each position that the player reached, the moves and undos that led to it. */
  private plays = new Set([""]);
  private wins = [];
  /** Logs that a Finish game would end in. The page may close first, so none has to be stored. */
  private finishes = new Set();
  private tabIndexes = new Set();

  /** The times at which a move or an undo was made. */
  private playTimes = new Set();

  /** `game` is as the page had it just after. */
  played(tabIndex, entries, game) {
    this.tabIndexes.add(tabIndex);
    this.entries.push(...entries);
    if (entries.some(isPlay)) this.playTimes.add(game.playedAt);
    this.plays.add(playOf(game.log));
    if (isWin(game.log)) this.wins.push(game);
  }

  askedToFinish(log) {
    this.tabIndexes.add("server");
    this.finishes.add(`${log}`);
  }

  /** Only a working store records that a draft was merged, so without one a hint may come twice. */
  check(branches, { exactHelp, steadyStore = true }) {
    const logs = branches.map(({ log }) => log);
    if (this.tabIndexes.size === 1 && steadyStore) {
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
    this.checkWins(branches);
    this.checkDates(branches);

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

  private checkDates(branches) {
    const dates = branches
      .filter(({ log }) => log.some(isPlay) && !this.finishes.has(`${log}`))
      .map(({ played_at }) => Date.parse(played_at));
    expect([...this.playTimes], "a game is dated by a move or an undo").toEqual(
      expect.arrayContaining(dates),
    );
  }

  private checkWins(branches) {
    const stored = branches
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
      const isThisWin = (branch) =>
        `${branch.log}` === `${log}` &&
        (branch.elapsed_ms === elapsedMs || Date.parse(branch.played_at) === playedAt);
      expect(branches.some(isThisWin), "every win is stored as it was played").toBe(true);
    }
  }
}
