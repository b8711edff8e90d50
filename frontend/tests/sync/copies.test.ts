import { beforeEach, describe, expect, test } from "vitest";
import { FIRST, OTHER, SECOND, SPEC, WIN, World } from "./world";

let world: World;
beforeEach(() => {
  world = new World();
});

const rivalsOf = (library) => library.sync.held.value.flatMap((game) => game.rivals);
const logsOf = (library) => library.all().map((game) => game.log);

async function started(entries = [], device = world.device()) {
  const tab = await world.open(device);
  const { id } = tab.library.create(SPEC);
  tab.library.append(id, entries, 0);
  await world.pass();
  return { tab, library: tab.library, device, id };
}

/** One game, played on by a device that is offline and by another that is not. */
async function forked(here, elsewhere) {
  const game = await started();
  const other = await world.open();
  game.device.setOnline(false);
  game.library.append(game.id, here, 0);
  other.library.append(game.id, elsewhere, 0);
  await world.pass();
  game.device.setOnline(true);
  await world.pass();
  return { ...game, other };
}

describe("in a conflict", () => {
  test.each([
    ["a branch with no move yields", ["hint", "resign", "peek"], [FIRST], [FIRST, "hint", "peek"]],
    [
      "so does the server's",
      [FIRST, "hint"],
      ["peek", "resign"],
      ["peek", "resign", FIRST, "hint"],
    ],
    ["the same moves are no conflict", [FIRST, SECOND], ["hint", FIRST], ["hint", FIRST, SECOND]],
    ["a win on the server stands", [OTHER], WIN.line, WIN.line],
    ["a win here stands", WIN.line, [OTHER], [OTHER, "undo", ...WIN.line]],
  ])("%s", async (_, here, elsewhere, outcome) => {
    const { library, device, other } = await forked(here, elsewhere);
    expect(rivalsOf(library)).toEqual([]);
    for (const logs of [logsOf(library), logsOf(other.library), world.serverLogs(device)]) {
      expect(logs).toEqual([outcome]);
    }
  });

  test.each([
    ["rival", [OTHER, "hint", "undo", FIRST, SECOND]],
    ["log", [OTHER, "hint"]],
  ])("two real branches wait through a reload for the player to keep the %s", async (keep, log) => {
    const { tab, device, id, other } = await forked([FIRST, "hint", SECOND], [OTHER]);
    tab.close();
    const { library } = await world.open(device);
    expect(library.sync.state.value).toBe("attention");
    await world.finish(library.sync.choose(id, rivalsOf(library)[0], keep));
    expect([logsOf(library), logsOf(other.library)]).toEqual([[log], [log]]);
    expect(library.sync.state.value).toBe("saved");
  });

  test("of two tabs that answer, the first decides", async () => {
    const { library, device, id } = await forked([FIRST], [OTHER]);
    const second = (await world.open(device)).library;
    const [rival] = rivalsOf(second);
    void library.sync.choose(id, rival, "log");
    await world.finish(second.sync.choose(id, rival, "rival"));
    expect(world.serverLogs(device)).toEqual([[OTHER]]);
  });

  test("two deals under one id are both kept", async () => {
    const { library, device, id } = await started([FIRST]);
    const other = await world.open(world.stranger());
    await world.finish(other.library.sync.adopt([{ ...library.get(id), deal: 7, log: [] }], null));
    other.device.cookie = device.cookie;
    await world.pass(70_000);
    for (const games of [other.library.all(), world.serverGames(device)]) {
      expect(games.map(({ deal }) => deal).sort()).toEqual([SPEC.deal, 7]);
    }
  });
});

describe("in one browser", () => {
  test("a page closed in the instant after a move has kept it", async () => {
    const { tab, library, device, id } = await started();
    library.append(id, [FIRST], 0);
    tab.close();
    expect(logsOf((await world.open(device)).library)).toEqual([[FIRST]]);
  });

  test("a tab that is woken takes in what a closed tab left", async () => {
    const { tab, library, device, id } = await started();
    await world.open(device);
    library.append(id, [FIRST], 0);
    tab.close();
    device.setOnline(true);
    await world.pass();
    expect(world.serverLogs(device)).toEqual([[FIRST]]);
  });

  test("a second tab follows while offline", async () => {
    const { library, device, id } = await started();
    const second = await world.open(device);
    device.setOnline(false);
    library.append(id, [FIRST], 0);
    await world.pass(10);
    expect(logsOf(second.library)).toEqual([[FIRST]]);
  });

  test("a stale tab never overwrites what another tab won", async () => {
    const { library, device, id } = await started();
    const stale = await world.open(device);
    stale.frozenUntil = world.time.now + 2000;
    library.append(id, WIN.line, 5000);
    await world.pass();
    stale.library.append(id, [OTHER], 99_000);
    await world.pass(5000);
    expect(stale.library.get(id)).toMatchObject({ log: WIN.line, elapsedMs: 5000 });
    expect(world.serverLogs(device)).toEqual([WIN.line]);
  });

  test("full storage gives a warning, and moves still reach the server", async () => {
    const { library, device, id } = await started([FIRST]);
    device.storageWorks = false;
    library.append(id, [SECOND], 0);
    await world.pass(1100);
    expect(library.sync.notices.value).toEqual(["storage"]);
    expect(world.serverLogs(device)).toEqual([[FIRST, SECOND]]);
    expect(device.journal.size).toBe(0);
  });

  test("with neither a store nor a network, the journal carries moves over a reload", async () => {
    const { tab, library, device, id } = await started();
    device.storageWorks = false;
    device.setOnline(false);
    for (const move of [FIRST, SECOND]) {
      library.append(id, [move], 0);
      await world.pass();
    }
    expect(library.sync.state.value).toBe("attention");
    tab.close();
    expect(logsOf((await world.open(device)).library)).toEqual([[FIRST, SECOND]]);
  });

  test("refused cookies give a warning, and no stream of new players", async () => {
    const device = Object.assign(world.stranger(), { takesCookies: false });
    const { library } = await started([FIRST], device);
    await world.pass(600_000);
    expect([library.sync.state.value, library.sync.notices.value]).toEqual([
      "attention",
      ["cookies"],
    ]);
    expect(world.server.players.size).toBe(2);
    device.takesCookies = true;
    device.setOnline(true);
    await world.pass();
    expect(world.serverLogs(device)).toEqual([[FIRST]]);
  });

  test("two first tabs without locks end up as one player with both games", async () => {
    const device = Object.assign(world.stranger(), { hasLocks: false });
    const tabs = [world.load(device), world.load(device)];
    await world.pass(5);
    for (const { library } of tabs) library.create(SPEC);
    await world.pass(5000);
    expect(world.server.players.size).toBe(2);
    expect(world.serverGames(device)).toHaveLength(2);
  });
});

describe("restoring", () => {
  test("wiped storage gets the games back, the last played first, and the reset date", async () => {
    const { tab, library, device } = await started();
    for (let count = 0; count < 120; count++) library.create(SPEC);
    await world.pass();
    const last = library.create(SPEC);
    library.resetStats();
    await world.pass();
    tab.close();
    device.wipe();
    const again = world.load(device);
    await world.pass(3);
    let atFirstContact = [];
    void again.library.firstContact.then(() => {
      atFirstContact = again.library.all().map(({ id }) => id);
    });
    await world.pass(5000);
    expect(atFirstContact).toContain(last.id);
    expect(again.library.all()).toHaveLength(122);
    expect(again.library.statsSince.value).toBe(library.statsSince.value);
  });

  test("storage wiped under an open page loses neither the next move nor other games", async () => {
    const { library, device, id } = await started([FIRST]);
    library.create(SPEC);
    await world.pass();
    device.wipe();
    library.append(id, [SECOND], 0);
    await world.pass();
    expect(logsOf(library).sort()).toEqual([[], [FIRST, SECOND]]);
  });

  test("a lost cookie has the games and the reset date uploaded for a new player", async () => {
    const { library, device } = await started([FIRST]);
    library.resetStats();
    await world.finish(library.sync.markKeyOffered());
    device.cookie = null;
    await world.pass(70_000);
    expect(library.sync.keyOffered.value).toBe(false);
    expect(world.serverLogs(device)).toEqual([[FIRST]]);
    expect(world.server.statsSince.size).toBe(2);
  });

  test("a file's reset date is taken only if it hides no game that the file lacks", async () => {
    const { library } = await started([FIRST]);
    const since = world.time.now;
    await world.finish(library.sync.adopt([], since));
    expect(library.statsSince.value).toBeNull();
    await world.finish(library.sync.adopt(library.all(), since));
    expect(library.statsSince.value).toBe(since);
  });

  test("importing the same games twice changes nothing, whichever line was chosen", async () => {
    const { library, id } = await started([OTHER]);
    const copy = { ...library.get(id), log: [FIRST, "hint"] };
    expect(await world.finish(library.sync.adopt([copy], null))).toBe(1);
    expect(await world.finish(library.sync.adopt([copy], null))).toBe(0);
    await world.finish(library.sync.choose(id, rivalsOf(library)[0], "rival"));
    library.append(id, [SECOND], 0);
    expect(await world.finish(library.sync.adopt([copy], null))).toBe(0);
    expect(logsOf(library)).toEqual([[OTHER, "hint", "undo", FIRST, SECOND]]);
  });
});

describe("letting go", () => {
  test("a deletion reaches a frozen tab, one without storage and an offline device", async () => {
    const { library, device, id } = await started([FIRST]);
    const [frozen, blocked, away] = [
      await world.open(device),
      await world.open(device),
      await world.open(),
    ];
    device.storageWorks = false;
    blocked.library.append(id, ["hint"], 0);
    await world.pass(1100);
    device.storageWorks = true;
    expect(blocked.library.sync.notices.value).toEqual(["storage"]);
    frozen.frozenUntil = blocked.frozenUntil = world.time.now + 5000;
    away.device.setOnline(false);
    await world.finish(library.sync.deleteEverything());
    for (const tab of [frozen, away]) tab.library.append(id, [SECOND], 0);
    away.device.setOnline(true);
    await world.pass(70_000);
    for (const tab of [frozen, blocked, away]) expect(tab.library.all()).toEqual([]);
    expect([...world.server.players.values()].map((games) => games.size)).toEqual([0, 0]);
    expect(away.library.sync.notices.value).toEqual(["deleted"]);
  });

  test.each([0, 1, 2, 3, 4, 5])(
    "a tab frozen %i ms into saving a game does not upload it after a deletion",
    async (delay) => {
      const { library, device } = await started();
      device.hasLocks = false;
      const frozen = await world.open(device);
      frozen.library.create(SPEC);
      await world.pass(delay);
      frozen.frozenUntil = world.time.now + 5000;
      await world.finish(library.sync.deleteEverything());
      await world.pass(10_000);
      expect([frozen.library.all(), world.serverGames(device)]).toEqual([[], []]);
    },
  );

  test("a deletion that cannot reach the server deletes nothing", async () => {
    const { library, device } = await started([FIRST]);
    device.setOnline(false);
    const refused = library.sync.deleteEverything().catch((error) => error.status);
    expect(await world.finish(refused)).toBe(0);
    expect(logsOf(library)).toEqual([[FIRST]]);
  });

  test("a disconnected browser keeps its copy, unsent, until the player lets go", async () => {
    const { library, device } = await started([FIRST]);
    world.server.end(world.player, "disconnected");
    await world.pass(70_000);
    expect([library.sync.disconnected.value, logsOf(library)]).toEqual([true, [[FIRST]]]);
    expect(world.server.players.size).toBe(1);
    await world.finish(library.sync.letGo());
    expect([library.all(), world.serverGames(device)]).toEqual([[], []]);
    expect(library.sync.state.value).toBe("saved");
  });
});
