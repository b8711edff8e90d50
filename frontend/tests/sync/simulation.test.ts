import { afterEach, expect, test, vi } from "vitest";
import { isMoveOrUndo } from "../../src/sync/core/logs";
import { Schedule } from "./schedule";

/** SEEDS=17 runs that schedule alone, and SEEDS=1-50000 runs a longer search. */
const chosen = process.env.SEEDS?.split("-").map(Number);

async function forSeeds(count, run) {
  const [first, last = first] = chosen ?? [1, count];
  const loggedErrors = vi.spyOn(console, "error");
  for (let seed = first; seed <= last; seed++) {
    try {
      await run(new Schedule(seed));
      expect(loggedErrors).not.toHaveBeenCalled();
    } catch (error) {
      error.message = `Seed ${seed}: ${error.message}`;
      throw error;
    }
  }
}

afterEach(() => vi.restoreAllMocks());

const longTimeout = { timeout: chosen ? 0 : 600_000 };

test(
  "1,000 schedules with faults converge on one player and on what was played",
  longTimeout,
  async () => {
    let [choices, notices] = [0, 0];
    await forSeeds(1000, async (schedule) => {
      await schedule.play(40);
      await schedule.stopFaults();
      schedule.expectAgreement();
      schedule.expectOnePlayer();
      schedule.expectNothingLostOrDoubled({ exactHelp: true });
      notices += schedule.noticeCount;
      choices += schedule.choiceCount;
    });
    if (chosen) return;
    expect(choices, "conflicts that the schedules provoked").toBeGreaterThan(500);
    expect(notices, "conflicts that left nothing to choose").toBeGreaterThan(300);
  },
);

test("a server restored from a backup amid faults gets everything back", longTimeout, async () => {
  await forSeeds(60, async (schedule) => {
    await schedule.play(12);
    const restore = schedule.world.server.backUp();
    await schedule.play(15);
    restore();
    schedule.serverIsSteady = false;
    await schedule.play(15);
    await schedule.stopFaults();
    schedule.expectAgreement();
    schedule.expectNothingLostOrDoubled({ exactHelp: false });
  });
});

test("a store that comes and goes amid faults ends up with everything", longTimeout, async () => {
  await forSeeds(100, async (schedule) => {
    const { time, tabs } = schedule;
    const fail = (device) => {
      device.storageWorks = false;
      time.after(time.pick([30, 800, 9000]), () => (device.storageWorks = true));
    };
    schedule.extraFaults = [fail, fail];
    // A page with neither its cookie nor its store has nothing to be known by.
    schedule.losesCookies = false;
    await schedule.play(40);
    await schedule.stopFaults();
    schedule.expectAgreement();
    schedule.expectNothingLostOrDoubled({ exactHelp: false, steadyStore: false });
    for (const { device, library } of tabs) {
      for (const { id, log } of library.all()) expect(device.records.get(id).log).toEqual(log);
    }
  });
});

test.each(["keep", "delete"])(
  "after a deletion amid faults no game comes back, unless the server never had it and the player says %s",
  longTimeout,
  async (answer) => {
    await forSeeds(60, async (schedule) => {
      const { server, player } = schedule.world;
      await schedule.play(20);
      const old = new Set(schedule.games.keys());
      const confirmed = schedule.tabs.map(({ device }) => new Map(device.records));
      Object.assign(schedule, { serverIsSteady: false, answerAfterDeletion: answer });
      const isOnServer = (id) => server.players.get(player).get(id)?.log.some(isMoveOrUndo);
      const onlyHere = confirmed
        .flatMap((games) => [...games.values()])
        .filter(({ id, summary }) => summary.played && !isOnServer(id));
      server.end(player, "player_deleted");
      const uploaded = new Set();
      server.beforeSave = ({ id }) => old.has(id.slice(8)) && uploaded.add(id);
      await schedule.play(25);
      await schedule.stopFaults();
      schedule.expectAgreement();
      const wasSent = (game) =>
        game?.log.slice(0, game.confirmed?.revision ?? 0).some(isMoveOrUndo);
      const mayStay = (id) =>
        answer === "keep" && confirmed.some((games) => !wasSent(games.get(id)));
      expect([...uploaded].filter((id) => !mayStay(id))).toEqual([]);
      if (answer === "keep") expect(onlyHere.filter(({ id }) => !uploaded.has(id))).toEqual([]);
    });
  },
);

test(
  "a browser whose session is gone for good says so, and its key restores everything",
  longTimeout,
  async () => {
    await forSeeds(60, async (schedule) => {
      const { world } = schedule;
      await schedule.play(15);
      await schedule.stopFaults();
      const { device, library } = schedule.tabs[2];
      await world.finish(library.sync.markKeyOffered());
      world.server.sessions.delete(device.cookie);
      schedule.serverIsSteady = false;
      world.hasFaults = true;
      await schedule.play(25);
      await schedule.stopFaults();
      const { sync } = schedule.tabs[2].library;
      expect([sync.state.value, sync.sessionLoss.value]).toEqual(["attention", "untold"]);
      await world.finish(sync.join(world.player));
      await schedule.stopFaults();
      schedule.expectAgreement();
      schedule.expectOnePlayer();
      schedule.expectNothingLostOrDoubled({ exactHelp: false });
    });
  },
);
