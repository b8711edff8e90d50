import { afterEach, expect, test, vi } from "vitest";
import { Schedule } from "./schedule";

/** SEEDS=17 runs that schedule alone, and SEEDS=1-50000 runs a longer search. */
const chosen = process.env.SEEDS?.split("-").map(Number);

async function forSeeds(count, run) {
  const [first, last = first] = chosen ?? [1, count];
  const bugs = vi.spyOn(console, "error");
  for (let seed = first; seed <= last; seed++) {
    try {
      await run(new Schedule(seed));
      expect(bugs).not.toHaveBeenCalled();
    } catch (error) {
      error.message = `Seed ${seed}: ${error.message}`;
      throw error;
    }
  }
}

afterEach(() => vi.restoreAllMocks());

const patience = { timeout: chosen ? 0 : 600_000 };

test("1,000 stormy schedules converge with no entry lost or doubled", patience, async () => {
  let choices = 0;
  await forSeeds(1000, async (schedule) => {
    await schedule.play(40);
    await schedule.calm();
    schedule.expectAgreement();
    schedule.expectNothingLostOrDoubled({ exactHelp: true });
    choices += schedule.choices;
  });
  if (!chosen) expect(choices, "conflicts that the schedules provoked").toBeGreaterThan(500);
});

test("a server restored from a backup in mid-storm gets everything back", patience, async () => {
  await forSeeds(60, async (schedule) => {
    await schedule.play(12);
    const restore = schedule.world.server.backUp();
    await schedule.play(15);
    restore();
    await schedule.play(15);
    await schedule.calm();
    schedule.expectAgreement();
    schedule.expectNothingLostOrDoubled({ exactHelp: false });
  });
});

test("a store that comes and goes in mid-storm ends up with everything", patience, async () => {
  await forSeeds(100, async (schedule) => {
    const { time, tabs } = schedule;
    const fail = (device) => {
      device.storageWorks = false;
      time.after(time.pick([30, 800, 9000]), () => (device.storageWorks = true));
    };
    schedule.moreUpsets = [fail, fail];
    await schedule.play(40);
    await schedule.calm();
    schedule.expectAgreement();
    schedule.expectNothingLostOrDoubled({ exactHelp: false, steadyStore: false });
    for (const { device, library } of tabs) {
      for (const { id, log } of library.all()) expect(device.records.get(id).log).toEqual(log);
    }
  });
});

test("after a deletion in mid-storm no tab or device uploads an old game", patience, async () => {
  await forSeeds(60, async (schedule) => {
    const { server, player } = schedule.world;
    await schedule.play(20);
    const old = new Set(schedule.games.keys());
    server.end(player, "player_deleted");
    const uploaded = [];
    server.vet = ({ id }) => uploaded.push(id);
    await schedule.play(25);
    await schedule.calm();
    schedule.expectAgreement();
    expect(uploaded.filter((id) => old.has(id))).toEqual([]);
  });
});
