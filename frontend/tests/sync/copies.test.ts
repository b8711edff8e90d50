import { beforeEach, describe, expect, test } from "vitest";
import { countedGames } from "../../src/game/statistics";
import { FIRST, OTHER, SECOND, SPEC, WIN, World } from "./world";

let world: World;
beforeEach(() => {
  world = new World();
});

const conflictsOf = (library) => library.sync.conflicts.value;
const countedIn = (library) => countedGames(library.all(), library.statsSince.value);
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
  game.library.append(game.id, here, 154_000);
  await world.pass();
  other.library.append(game.id, elsewhere, 900_000);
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
    ["a win takes no help from a copy that it outran", [FIRST, "peek"], WIN.line, WIN.line],
  ])("%s", async (_, here, elsewhere, outcome) => {
    const { library, device, other } = await forked(here, elsewhere);
    expect(conflictsOf(library)).toEqual([]);
    for (const logs of [logsOf(library), logsOf(other.library), world.serverLogs(device)]) {
      expect(logs).toEqual([outcome]);
    }
  });

  test.each([
    ["a win here, beside other play", WIN.line, [OTHER, "peek"], "here"],
    ["a win here, before another", WIN.line, [OTHER, "undo", ...WIN.line], "here"],
    ["a win here, before one with the same moves", WIN.line, WIN.line, "here"],
    ["a win elsewhere", [OTHER], WIN.line, "elsewhere"],
  ])("%s counts as played, and the other line is kept", async (_, here, elsewhere, first) => {
    const { library, device, other } = await forked(here, elsewhere);
    const win = { log: WIN.line, elapsedMs: first === "here" ? 154_000 : 900_000 };
    expect(world.serverLogs(device)).toEqual([elsewhere, here]);
    for (const each of [library, other.library]) expect(countedIn(each)).toMatchObject([win]);
    expect(conflictsOf(library)).toMatchObject([{ branch: { log: here }, needsChoice: false }]);
    expect(conflictsOf(other.library)).toHaveLength(first === "here" ? 1 : 0);
    expect(library.sync.state.value).toBe("saved");
  });

  test("a win takes neither the peek nor the clock of a device that made no move", async () => {
    const { library, other } = await forked(WIN.line, ["peek"]);
    expect(countedIn(other.library)).toMatchObject([{ log: WIN.line, elapsedMs: 154_000 }]);
    expect([conflictsOf(library), conflictsOf(other.library)]).toEqual([[], []]);
  });

  test.each(["branch", "other"])(
    "two open lines wait through a reload, and the %s goes on unchanged",
    async (side) => {
      const { tab, device, other } = await forked([FIRST, "hint", SECOND], [OTHER]);
      tab.close();
      const { library } = await world.open(device);
      expect(library.sync.state.value).toBe("attention");
      const [conflict] = conflictsOf(library);
      await world.finish(library.sync.resolveConflict(conflict, conflict[side]));
      for (const each of [library, other.library]) {
        expect(countedIn(each)).toMatchObject([{ log: conflict[side].log }]);
        expect(each.all()).toHaveLength(2);
      }
      expect(library.sync.state.value).toBe("saved");
    },
  );

  test("of two tabs that answer, the first decides", async () => {
    const { library, device } = await forked([FIRST], [OTHER]);
    const second = (await world.open(device)).library;
    const [conflict] = conflictsOf(second);
    void library.sync.resolveConflict(conflict, conflict.other);
    await world.finish(second.sync.resolveConflict(conflict, conflict.branch));
    expect(world.serverLogs(device)).toEqual([[OTHER], [FIRST, "resign"]]);
  });

  test("two deals under one id are both kept", async () => {
    const { library, device, id } = await started([FIRST]);
    const other = await world.open(world.stranger());
    await world.finish(
      other.library.sync.importGames([{ ...library.get(id), deal: 7, log: [] }], null),
    );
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
    expect(world.serverLogs(device)).toEqual([WIN.line, [OTHER]]);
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

  test("a lost cookie comes back unasked, for the same player", async () => {
    const { library, device, id } = await started([FIRST]);
    device.cookie = null;
    library.append(id, [SECOND], 0);
    await world.pass();
    expect(world.server.sessions.get(device.cookie).player).toBe(world.player);
    expect([library.sync.state.value, world.serverLogs(device)]).toEqual([
      "saved",
      [[FIRST, SECOND]],
    ]);
  });

  test("a cookie that a tab without the secret got by mistake yields to the secret", async () => {
    const { library, device, id } = await started([FIRST]);
    device.cookie = world.server.newSession();
    library.append(id, [SECOND], 0);
    await world.pass();
    expect([device.meta.player, library.sync.state.value]).toEqual([world.player, "saved"]);
  });

  test("a lost session is owned up to, and the games and the reset go to a new player", async () => {
    const { library, device } = await started([FIRST]);
    library.resetStats();
    await world.finish(library.sync.markKeyOffered());
    world.server.sessions.clear();
    await world.pass(70_000);
    expect([library.sync.state.value, library.sync.keyOffered.value]).toEqual(["attention", false]);
    expect(world.serverLogs(device)).toEqual([[FIRST]]);
    expect(world.server.statsSinceOf(device.cookie)).toBe(library.statsSince.value);
    await world.finish(library.sync.continueAsNewPlayer());
    expect(library.sync.state.value).toBe("saved");
    expect(await world.finish(library.sync.deleteEverything())).toBe("this copy");
  });

  test("a player that another browser has joined to a key is no lost session", async () => {
    const { library, device } = await started([FIRST]);
    const host = world.server.sessions.get(world.server.newSession()).player;
    await world.finish((await world.open()).library.sync.join(host));
    device.cookie = null;
    await world.pass(70_000);
    expect([device.meta.player, library.sync.state.value]).toEqual([host, "saved"]);
  });

  test("a backup from before a join is owned up to", async () => {
    const { library, device } = await started([FIRST]);
    const host = world.server.sessions.get(world.server.newSession()).player;
    await world.finish(library.sync.join(host));
    world.server.sessions.get(device.cookie).player = world.player;
    await world.pass(70_000);
    expect(library.sync.sessionLoss.value).toBe("untold");
    await world.finish(library.sync.join(host));
    expect(library.sync.state.value).toBe("saved");
  });

  test("a reset that is undone stays undone, whichever device is late to hear", async () => {
    const { library } = await started([FIRST]);
    library.resetStats();
    const late = await world.open();
    late.device.setOnline(false);
    library.undoReset();
    await world.pass();
    late.device.setOnline(true);
    await world.pass();
    for (const each of [library, late.library]) expect(countedIn(each)).toHaveLength(1);
  });

  test("a file's reset date is taken only if it hides no game that the file lacks", async () => {
    const { library } = await started([FIRST]);
    const since = world.time.now;
    await world.finish(library.sync.importGames([], since));
    expect(library.statsSince.value).toBeNull();
    await world.finish(library.sync.importGames(library.all(), since));
    expect(library.statsSince.value).toBe(since);
  });

  test("importing the same games twice changes nothing, whichever line was chosen", async () => {
    const { library, id } = await started([OTHER]);
    const copy = { ...library.get(id), log: [FIRST, "hint"] };
    expect(await world.finish(library.sync.importGames([copy], null))).toBe(1);
    expect(await world.finish(library.sync.importGames([copy], null))).toBe(0);
    const [conflict] = conflictsOf(library);
    await world.finish(library.sync.resolveConflict(conflict, conflict.branch));
    library.append(conflict.branch.id, [SECOND], 0);
    expect(await world.finish(library.sync.importGames([copy], null))).toBe(0);
    expect(logsOf(library)).toEqual([
      [OTHER, "resign"],
      [FIRST, "hint", SECOND],
    ]);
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

  test.each([
    ["keep", [[OTHER]]],
    ["delete", []],
  ])("a game begun offline outlives a deletion until the player says %s", async (answer, logs) => {
    const { library } = await started([FIRST]);
    const away = await started([]);
    away.device.setOnline(false);
    await world.finish(library.sync.deleteEverything());
    away.library.append(away.id, [OTHER], 0);
    away.device.setOnline(true);
    await world.pass(70_000);
    expect([logsOf(away.library), world.serverLogs(away.device)]).toEqual([[[OTHER]], []]);
    expect(away.library.sync.state.value).toBe("attention");
    await world.finish(away.library.sync.answerUnsyncedAfterDeletion(answer));
    expect([logsOf(away.library), world.serverLogs(away.device)]).toEqual([logs, logs]);
  });

  test("a deletion whose answer is lost is found out, at once or later", async () => {
    for (const staysOffline of [false, true]) {
      world = new World();
      const { library, device } = await started([FIRST]);
      world.intercept = ({ method }) => {
        if (method !== "DELETE") return null;
        world.server.end(world.player, "player_deleted");
        device.online = !staysOffline;
        return { status: 0 };
      };
      const outcome = library.sync.deleteEverything().catch((error) => error.code);
      expect(await world.finish(outcome)).toBe(staysOffline ? "unanswered" : "everything");
      device.setOnline(true);
      await world.pass();
      expect(library.all()).toEqual([]);
      expect(library.sync.notices.value).toEqual(staysOffline ? ["deletion_confirmed"] : []);
    }
  });

  test("a deletion that never arrived is reported once that is known", async () => {
    const { library, device } = await started([FIRST]);
    world.intercept = ({ method }) => {
      device.online &&= method !== "DELETE";
      return !device.online && { status: 0 };
    };
    await world.finish(library.sync.deleteEverything().catch(() => {}));
    device.setOnline(true);
    await world.pass();
    expect([library.sync.notices.value, device.meta.deleting]).toEqual([["deletion_failed"], null]);
  });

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
    await world.finish(library.sync.startAfresh());
    expect([library.all(), world.serverGames(device)]).toEqual([[], []]);
    expect(library.sync.state.value).toBe("saved");
  });
});
