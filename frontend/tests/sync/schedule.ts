import { expect } from "vitest";
import { lineOf } from "../../src/engine";
import { commonLength } from "../../src/sync/core/logs";
import { stateOf } from "../../src/sync/core/record";
import { Ledger } from "./ledger";
import { movesAfter, SPEC, WIN, World } from "./world";

const CALM_MS = 65_000;

/** One player at three seats, two tabs of one browser and a second device, doing things at random. */
export class Schedule {
  /** For each game: its ledger, who may play it, and the one seat that may ask for each help. */
  games = new Map();
  choices = 0;
  /** Faults beyond the usual ones. Each is given the device that it strikes. */
  moreUpsets = [];

  constructor(seed) {
    this.world = new World(seed);
    this.time = this.world.time;
    const [first, second] = [this.world.device(), this.world.device()];
    first.hasLocks = this.time.chance(0.5);
    this.world.stormy = true;
    this.world.paceMs = seed % 3 === 0 ? 6000 : 0;
    this.tabs = [first, first, second].map((device) => this.world.load(device));
  }

  async play(turns) {
    const { time } = this;
    for (let turn = 0; turn < turns; turn++) {
      const seat = time.below(3);
      if (this.tabs[seat].isAwake) this.act(seat);
      if (time.chance(0.2)) this.upset(time.chance(0.5) ? seat : time.below(3));
      await time.pass(time.pick([0, 3, 40, 300, 1500, 5000]));
    }
  }

  /** The faults stop, and the player only answers questions: no reload comes to the rescue. */
  async calm() {
    this.world.stormy = false;
    for (const { device } of this.tabs) if (!device.online) device.setOnline(true);
    await this.time.pass(CALM_MS);
    for (let round = 0; round < 20; round++) {
      await this.time.pass(CALM_MS);
      if (!this.tabs.some((tab) => this.answer(tab))) return;
    }
  }

  expectAgreement() {
    const summary = (games) =>
      Object.fromEntries(games.map((game) => [game.id, game.log.join(" ")]));
    for (const { library, device } of this.tabs) {
      expect(summary(library.all())).toEqual(summary(this.world.serverGames(device)));
      expect(library.sync.state.value).toBe("saved");
      expect(device.journal.size).toBe(0);
    }
  }

  expectNothingLostOrDoubled(options) {
    const games = this.world.serverGames(this.tabs[0].device);
    expect(games.map(({ id }) => id).sort()).toEqual([...this.games.keys()].sort());
    for (const { id, log } of games) this.games.get(id).ledger.check(log, options);
  }

  private act(seat) {
    const { time } = this;
    const { library } = this.tabs[seat];
    if (time.chance(0.3) && this.answer(this.tabs[seat])) return;
    const open = library
      .all()
      .filter(
        (game) => game.summary.status !== "won" && this.games.get(game.id).seats.includes(seat),
      );
    if (open.length === 0 || time.chance(0.05)) this.deal(seat);
    else this.move(seat, time.pick(open));
  }

  /** Two seats' hints at one place in a log are one hint, so each kind of help has one asker. */
  private deal(seat) {
    const { time } = this;
    const seats = time.chance(0.3) ? [seat] : [0, 1, 2];
    const askers = { hint: time.pick(seats), peek: time.pick(seats) };
    const { id } = this.tabs[seat].library.create(SPEC);
    this.games.set(id, { ledger: new Ledger(), seats, askers });
  }

  private move(seat, { id, log, elapsedMs }) {
    const { time } = this;
    const { library } = this.tabs[seat];
    const { ledger, askers } = this.games.get(id);
    const append = (entries) => {
      library.append(id, entries, elapsedMs + time.below(2000));
      ledger.played(seat, log, entries);
    };
    const line = lineOf(stateOf(SPEC, log));
    const help = time.pick(["hint", "peek"]);
    const moves = movesAfter(log);
    const roll = time.random();

    if (roll < 0.03) {
      const kept = commonLength(line, WIN.line);
      const undos = line.slice(kept).map(() => "undo");
      const stop = Math.max(kept, time.pick([WIN.line.length, WIN.line.length - 5]));
      append([...undos, ...WIN.line.slice(kept, stop)]);
      if (stop === WIN.line.length) return;
      ledger.askedToFinish();
      void library.finish(id, WIN.line.slice(stop), elapsedMs);
    } else if (roll < 0.08) append([]);
    else if (roll < 0.11) append(["resign"]);
    else if (roll < 0.4 && askers[help] === seat) append([help]);
    else if (line.length > 0 && (roll > 0.8 || moves.length === 0)) append(["undo"]);
    else append([time.pick(moves)]);
  }

  private answer({ library }) {
    const game = library.sync.held.value.find(({ rivals }) => rivals.length > 0);
    if (!game) return false;
    const [rival, keep] = [game.rivals[0], this.time.pick(["rival", "log"])];
    this.games.get(game.id).ledger.chose(keep, rival);
    this.choices++;
    void library.sync.choose(game.id, rival, keep);
    return true;
  }

  private upset(seat) {
    const { time, world } = this;
    const tab = this.tabs[seat];
    time.pick([
      () => {
        tab.close();
        this.tabs[seat] = world.load(tab.device);
      },
      () => {
        tab.frozenUntil = time.now + time.below(15_000);
      },
      () => tab.device.setOnline(!tab.device.online),
      () => time.pick([...world.server.sockets])?.drop(),
      ...this.moreUpsets.map((upset) => () => upset(tab.device)),
    ])();
  }
}
