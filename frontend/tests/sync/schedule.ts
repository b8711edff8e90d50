import { expect } from "vitest";
import { lineOf } from "../../src/engine";
import { countedGames } from "../../src/game/statistics";
import { commonLength, startsWith } from "../../src/sync/core/logs";
import { replayLog } from "../../src/sync/core/record";
import { Ledger } from "./ledger";
import { DAILY, movesAfter, SPEC, WIN, World } from "./world";

const SETTLE_MS = 65_000;
const DAY_MS = 86_400_000;
const CLOCK_ERRORS = [0, 0, 90_000, DAY_MS, 365 * DAY_MS, -DAY_MS, -30 * DAY_MS];

const branchGroupOf = ({ id }) => id.slice(8);
const isWon = (game) => game.summary.status === "won";
/** What counts once: a game with all its branches, or the daily. */
const countingKeyOf = (game) => game.date ?? branchGroupOf(game);

/**
 * One player does things at random in three tabs: two in one browser, and one on a second device.
 */
export class Schedule {
  /**
   * For each game: its ledger, the tabs that may play it, and the one tab that may ask for each
   * help.
   */
  games = new Map();
  choiceCount = 0;
  noticeCount = 0;
  /** Faults beyond the usual ones. Each is given the device that it strikes. */
  extraFaults = [];
  losesCookies = true;
  /** False once the server has lost something behind the pages' backs. */
  serverIsSteady = true;
  /** The answer to give about games that the server never had, after a deletion. */
  answerAfterDeletion = "delete";
  /** Wins made by a page that already showed a win of the same game. */
  private secondWins = [];

  constructor(seed) {
    this.world = new World(seed);
    this.time = this.world.time;
    const [first, second] = [this.world.device(), this.world.device()];
    first.hasLocks = this.time.chance(0.5);
    this.world.hasFaults = true;
    this.world.paceMs = seed % 3 === 0 ? 6000 : 0;
    this.tabs = [first, first, second].map((device) => this.load(device));
  }

  async play(turns) {
    const { time } = this;
    for (let turn = 0; turn < turns; turn++) {
      const tabIndex = time.below(3);
      if (this.tabs[tabIndex].isAwake) this.act(tabIndex);
      if (time.chance(0.25)) this.injectFault(time.chance(0.5) ? tabIndex : time.below(3));
      await time.pass(time.pick([0, 3, 40, 300, 1500, 5000]));
      if (this.serverIsSteady) for (const tab of this.tabs) this.expectSavedIsTrue(tab);
    }
  }

  /** The faults stop, and the player only answers questions: no reload comes to the rescue. */
  async stopFaults() {
    this.world.hasFaults = false;
    this.world.paceMs = 0;
    for (const { device } of this.tabs) if (!device.online) device.setOnline(true);
    await this.time.pass(SETTLE_MS);
    for (let round = 0; round < 20; round++) {
      await this.time.pass(SETTLE_MS);
      if (!this.tabs.filter((tab) => this.answer(tab, Infinity)).length) return;
    }
  }

  expectAgreement() {
    const { world } = this;
    const byId = (games, show) => Object.fromEntries(games.map((game) => [game.id, show(game)]));
    const here = (game) => [`${game.log}`, isWon(game) && [game.elapsedMs, game.playedAt]];
    for (const { library, device } of this.tabs) {
      const there = ({ id, log, elapsed_ms, played_at }) => [
        `${log}`,
        library.get(id) && isWon(library.get(id)) && [elapsed_ms, Date.parse(played_at)],
      ];
      expect(byId(library.all(), here)).toEqual(byId(world.serverGames(device), there));
      expect(library.statsSince.value).toBe(world.server.statsSinceOf(device.cookie));
      expect([library.sync.state.value, library.sync.sessionLoss.value]).toEqual(["saved", null]);
      expect(device.journal.size).toBe(0);
    }
  }

  expectOnePlayer() {
    const { server, player } = this.world;
    for (const { device } of this.tabs)
      expect(server.sessions.get(device.cookie).player).toBe(player);
  }

  expectNothingLostOrDoubled(options) {
    const [{ device, library }] = this.tabs;
    const games = this.world.serverGames(device);
    expect(new Set(games.map(branchGroupOf))).toEqual(new Set(this.games.keys()));
    for (const [root, { ledger }] of this.games) {
      ledger.check(
        games.filter((game) => branchGroupOf(game) === root),
        options,
      );
    }
    const played = library.all().filter((game) => game.summary.played);
    const counted = countedGames(played, null);
    expect(counted.map(countingKeyOf).sort(), "each counts once").toEqual(
      [...new Set(played.map(countingKeyOf))].sort(),
    );
    for (const game of counted) {
      const wins = played.filter(
        (each) => countingKeyOf(each) === countingKeyOf(game) && isWon(each),
      );
      if (wins.length === 0) continue;
      const first = Math.min(...wins.map((win) => win.playedAt));
      expect([isWon(game), game.playedAt], "the earlier win counts").toEqual([true, first]);
      expect(this.secondWins, "no clock makes a second win the first").not.toContain(
        `${game.log} ${game.elapsedMs}`,
      );
    }
  }

  /**
   * The server has all that the page shows, and the page every game that was there as it opened.
   */
  private expectSavedIsTrue({ library, gamesAtLoad }) {
    if (library?.sync.state.value !== "saved") return;
    const stored = this.world.server.players.get(this.world.player);
    for (const { id, log } of library.all()) {
      expect(stored.has(id) && startsWith(stored.get(id).log, log), "Saved, yet unsent").toBe(true);
    }
    expect(
      gamesAtLoad.filter((id) => !library.get(id)),
      "Saved, yet incomplete",
    ).toEqual([]);
  }

  private load(device) {
    const { server, player } = this.world;
    const gamesAtLoad = [...(server.players.get(player)?.keys() ?? [])];
    return Object.assign(this.world.load(device), { gamesAtLoad });
  }

  private act(tabIndex) {
    const { time } = this;
    const { library } = this.tabs[tabIndex];
    if (time.chance(0.3) && this.answer(this.tabs[tabIndex], 1)) return;
    const open = library
      .all()
      .filter(
        (game) => !isWon(game) && this.games.get(branchGroupOf(game)).tabIndexes.includes(tabIndex),
      );
    if (time.chance(0.04)) this.reset(library);
    else if (open.length === 0 || time.chance(0.05)) this.deal(tabIndex);
    else this.move(tabIndex, time.pick(open));
  }

  private reset(library) {
    const before = library.statsSince.value;
    library.resetStats();
    expect(countedGames(library.all(), library.statsSince.value), "left by a reset").toEqual([]);
    if (this.time.chance(0.5)) return;
    library.undoReset();
    expect(library.statsSince.value).toBe(before);
  }

  /** Two tabs' hints at one place in a log merge into one, so only one tab asks for each kind. */
  private deal(tabIndex) {
    const { time } = this;
    const { library } = this.tabs[tabIndex];
    const tabIndexes = time.chance(0.3) ? [tabIndex] : [0, 1, 2];
    const helpAskers = { hint: time.pick(tabIndexes), peek: time.pick(tabIndexes) };
    const game = library.create(time.chance(0.3) ? DAILY : SPEC);
    expect(game.startedAt, "a new game counts").toBeGreaterThan(library.statsSince.value ?? 0);
    this.games.set(branchGroupOf(game), { ledger: new Ledger(), tabIndexes, helpAskers });
  }

  private move(tabIndex, game) {
    const { time } = this;
    const { id, log, elapsedMs, date } = game;
    const { library } = this.tabs[tabIndex];
    const { ledger, helpAskers } = this.games.get(branchGroupOf(game));
    const wasWon = library
      .all()
      .some((other) => countingKeyOf(other) === countingKeyOf(game) && isWon(other));
    const append = (entries) => {
      library.append(id, entries, elapsedMs + time.random() * 2_000_000);
      const after = library.get(id);
      ledger.played(tabIndex, entries, after);
      if (wasWon && isWon(after)) this.secondWins.push(`${after.log} ${after.elapsedMs}`);
    };
    const line = lineOf(replayLog(SPEC, log));
    const help = time.pick(["hint", "peek"]);
    const moves = movesAfter(log);
    const roll = time.random();

    if (roll < 0.06) {
      const kept = commonLength(line, WIN.line);
      const undos = line.slice(kept).map(() => "undo");
      const stop = Math.max(kept, time.pick([WIN.line.length, WIN.line.length - 5]));
      append([...undos, ...WIN.line.slice(kept, stop)]);
      if (stop === WIN.line.length) return;
      ledger.askedToFinish([...library.get(id).log, ...WIN.line.slice(stop)]);
      void library.finish(id, WIN.line.slice(stop), elapsedMs);
    } else if (roll < 0.11) append([]);
    else if (roll < 0.14 && !date) append(["resign"]);
    else if (roll < 0.4 && helpAskers[help] === tabIndex) append([help]);
    else if (line.length > 0 && (roll > 0.8 || moves.length === 0)) append(["undo"]);
    else append([time.pick(moves)]);
  }

  private answer({ library: { sync } }, most) {
    if (sync.storedGames.value.some((game) => game.refusal?.afterDeletion)) {
      void sync.answerUnsyncedAfterDeletion(this.answerAfterDeletion);
      return true;
    }
    const conflicts = sync.conflicts.value.slice(0, most);
    for (const conflict of conflicts) {
      if (conflict.needsChoice) this.choiceCount++;
      else this.noticeCount++;
      const chosen = conflict.needsChoice
        ? this.time.pick([conflict.branch, conflict.other])
        : undefined;
      void sync.resolveConflict(conflict, chosen);
    }
    return conflicts.length > 0;
  }

  private injectFault(tabIndex) {
    const { time, world } = this;
    const tab = this.tabs[tabIndex];
    const { device } = tab;
    time.pick([
      () => {
        tab.close();
        this.tabs[tabIndex] = this.load(device);
      },
      () => {
        tab.frozenUntil = time.now + time.below(15_000);
      },
      () => device.setOnline(!device.online),
      () => time.pick([...world.server.sockets])?.drop(),
      () => {
        if (this.losesCookies && device.meta.secret) device.cookie = null;
      },
      () => {
        device.clockErrorMs = time.pick(CLOCK_ERRORS);
      },
      ...this.extraFaults.map((fault) => () => fault(device)),
    ])();
  }
}
