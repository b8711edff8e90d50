import { beforeEach, describe, expect, test } from "vitest";
import { RuleError } from "../../src/engine";
import { FIRST, OTHER, SECOND, SPEC, WIN, World } from "./world";

let world: World;
beforeEach(() => {
  world = new World();
});

const writes = (since = 0) =>
  world.requests
    .slice(since)
    .filter(({ method, path }) => method === "POST" && path !== "session/")
    .map(({ path }) => path.replace(/[0-9a-f-]{36}/, "ID"));

const gaps = (requests) => requests.slice(1).map(({ at }, index) => at - requests[index].at);

function play(library, entries, spec = SPEC) {
  const { id } = library.create(spec);
  library.append(id, entries, 1000);
  return id;
}

describe("live play", () => {
  test("a move shows at once, and goes up by the ordinary routes", async () => {
    const { library, device } = await world.open();
    const id = play(library, [FIRST]);
    expect(library.get(id).summary).toMatchObject({ moves: 1, played: true });
    expect(library.sync.state.value).toBe("saving");
    await world.pass();
    expect(writes()).toEqual(["games/", "games/ID/moves/"]);
    expect(world.serverGames(device)).toMatchObject([{ log: [FIRST], elapsed_ms: 1000 }]);
    expect(library.sync.state.value).toBe("saved");
  });

  test("an illegal entry is refused, with the legal ones before it", async () => {
    const { library } = await world.open();
    const { id } = library.create(SPEC);
    expect(() => library.append(id, [FIRST, "undo", "undo"], 0)).toThrow(RuleError);
    expect(library.get(id).log).toEqual([]);
  });

  test("the clock alone is saved and sent, and never runs back", async () => {
    const { library, device } = await world.open();
    const id = play(library, [FIRST]);
    await world.pass();
    library.append(id, [], 9000);
    library.append(id, [], 2000);
    await world.pass();
    expect(world.serverGames(device)[0].elapsed_ms).toBe(9000);
  });

  test("a game that the server confirms keeps its identity and tells no listener", async () => {
    const { library } = await world.open();
    const id = play(library, [FIRST]);
    const [before, changes] = [library.get(id), []];
    library.onChange((change) => changes.push(change));
    await world.pass();
    expect(library.get(id)).toBe(before);
    expect(changes).toEqual([]);
  });

  test("an idle page makes one small request a minute", async () => {
    const { library } = await world.open();
    play(library, [FIRST]);
    await world.pass();
    const before = world.requests.length;
    await world.pass(300_000);
    expect(world.requests.slice(before).map(({ path }) => path)).toEqual(Array(5).fill("sync/"));
  });

  test("a socket that will not open is tried less and less often", async () => {
    world.hasSockets = false;
    await world.open();
    await world.pass(600_000);
    expect(world.requests.length).toBeLessThan(40);
  });

  test("a carried-over game keeps its line, its clock and one of each kind of help", async () => {
    const { library } = await world.open();
    const id = play(library, [OTHER, "hint", "undo", "hint", FIRST, "peek", SECOND]);
    expect(library.carryOver(id)).toMatchObject({
      continues: id,
      elapsedMs: 1000,
      log: ["hint", "peek", FIRST, SECOND],
    });
  });
});

describe("a backlog", () => {
  test("goes up in batches within the limits, a long log in parts", async () => {
    const { library, device } = await world.open();
    device.setOnline(false);
    for (let count = 0; count < 250; count++) play(library, [FIRST]);
    const long = play(library, Array(2500).fill([FIRST, "undo"]).flat());
    await world.pass();
    expect(library.sync.state.value).toBe("offline");
    const before = world.requests.length;
    device.setOnline(true);
    await world.pass(5000);
    expect(world.serverGames(device)).toHaveLength(251);
    expect(world.server.gamesOf(device.cookie).get(long).log).toHaveLength(5000);
    expect(writes(before).length).toBeLessThanOrEqual(6);
  });

  test("is retried at growing intervals, however many moves are made", async () => {
    const { library } = await world.open();
    world.intercept = () => ({ status: 0 });
    const before = world.requests.length;
    const id = play(library, []);
    for (let second = 0; second < 120; second++) {
      library.append(id, ["hint"], 0);
      await world.pass(1000);
    }
    const waits = gaps(world.requests.slice(before));
    expect(waits[0]).toBeLessThan(1100);
    expect(Math.min(...waits.slice(5))).toBeGreaterThanOrEqual(8000);
    expect(Math.max(...waits)).toBeLessThan(16_100);
  });

  test.each([429, 503])("waits out the Retry-After of a %i, even when woken", async (status) => {
    const { library, device } = await world.open();
    world.intercept = () => ({ status, retryAfterMs: 90_000 });
    const id = play(library, [FIRST]);
    await world.pass();
    world.intercept = () => null;
    const before = world.requests.length;
    library.append(id, [SECOND], 0);
    device.setOnline(true);
    await world.pass(88_000);
    expect(world.requests).toHaveLength(before);
    expect(library.sync.state.value).toBe(status === 429 ? "waiting" : "offline");
    expect(library.sync.retryAt.value - world.time.now).toBeLessThan(2000);
    await world.pass(3000);
    expect(world.serverLogs(device)).toEqual([[FIRST, SECOND]]);
  });
});

describe("a refusal", () => {
  const refuseDeal = (deal, error) => {
    world.server.beforeSave = (game) => {
      if (game.deal === deal) throw { detail: "Not this one.", ...error };
    };
  };

  test.each([1, 5])("is shown, and holds up none of %i other games", async (others) => {
    const { library, device } = await world.open();
    refuseDeal(7, { status: 413, code: "log_full" });
    const refused = play(library, ["hint"], { ...SPEC, deal: 7 });
    for (let count = 0; count < others; count++) play(library, [FIRST]);
    await world.pass();
    expect(world.serverLogs(device)).toEqual(Array(others).fill([FIRST]));
    expect(library.sync.state.value).toBe("attention");
    const held = library.sync.storedGames.value.find(({ id }) => id === refused);
    expect(held).toMatchObject({
      log: ["hint"],
      refusal: { code: "log_full" },
    });

    world.server.beforeSave = () => {};
    await world.finish(library.sync.answerRefusals("retry"));
    expect(world.serverGames(device)).toHaveLength(others + 1);
    expect(library.sync.state.value).toBe("saved");
  });

  test("once accepted, stops asking for attention and keeps the game", async () => {
    const { library } = await world.open();
    refuseDeal(SPEC.deal, { status: 422, code: "illegal_move" });
    const id = play(library, [FIRST]);
    await world.pass();
    await world.finish(library.sync.answerRefusals("accept"));
    expect(library.sync.state.value).toBe("saved");
    expect(library.get(id).log).toEqual([FIRST]);
  });

  test("a game that makes the server fail holds up no other", async () => {
    const { library, device } = await world.open();
    refuseDeal(7, { status: 500, code: "server_error" });
    play(library, [], { ...SPEC, deal: 7 });
    const [id] = [1, 2, 3].map(() => play(library, [FIRST]));
    await world.pass(100_000);
    library.append(id, [SECOND], 0);
    await world.pass(500);
    expect(world.serverLogs(device).sort()).toEqual([[FIRST], [FIRST], [FIRST, SECOND]]);
  });

  test.each([404, 409])(
    "a %i that keeps coming back is not retried in a tight loop",
    async (status) => {
      const { library } = await world.open();
      world.intercept = ({ path }) => path.endsWith("/moves/") && { status, code: "stubborn" };
      play(library, [FIRST]);
      await world.pass(30_000);
      expect(writes().length).toBeLessThan(100);
    },
  );

  test("a daily that is not that day's deal is kept as a numbered game", async () => {
    const { library, device } = await world.open();
    world.server.beforeSave = ({ date }) => {
      if (date) throw { status: 422, code: "not_the_daily" };
    };
    const id = play(library, [FIRST], { ...SPEC, kind: "daily", date: "2026-06-01" });
    await world.pass();
    const kept = { kind: "numbered", date: null, log: [FIRST] };
    expect([library.get(id), ...world.serverGames(device)]).toMatchObject([kept, kept]);
    expect(library.sync.notices.value).toEqual(["not_the_daily"]);
  });
});

describe("Finish game", () => {
  const [start, rest] = [WIN.line.slice(0, -5), WIN.line.slice(-5)];

  function finishes(library) {
    const heard = [];
    library.onChange(({ id, cause }) => cause === "finish" && heard.push(library.get(id).log));
    return heard;
  }

  test("sends what is unsent, and every tab and device plays out the server's line", async () => {
    const tab = await world.open();
    const tabs = [tab, await world.open(tab.device), await world.open()];
    const id = play(tab.library, start.slice(0, -1));
    await world.pass();
    const heard = tabs.map(({ library }) => finishes(library));
    tab.library.append(id, start.slice(-1), 0);
    await world.finish(tab.library.finish(id, rest, 5000));
    expect(writes().at(-1)).toBe("games/ID/finish/");
    expect(heard).toEqual(tabs.map(() => [WIN.line]));
    expect(world.serverGames(tab.device)).toMatchObject([{ log: WIN.line, elapsed_ms: 5000 }]);
  });

  test("plays from the HTTP answer when the socket is down", async () => {
    world.hasSockets = false;
    const { library } = await world.open();
    const heard = finishes(library);
    await world.finish(library.finish(play(library, start), rest, 0));
    expect(writes().at(-1)).toBe("games/ID/finish/");
    expect(heard).toEqual([WIN.line]);
  });

  test("plays its own line after a second, and a late answer makes no second win", async () => {
    const { library, device } = await world.open();
    const id = play(library, start);
    await world.pass();
    const heard = finishes(library);
    world.netDelay = () => 3000;
    void library.finish(id, rest, 0);
    await world.pass(999);
    expect(heard).toEqual([]);
    await world.pass(2);
    expect(heard).toEqual([WIN.line]);
    await world.pass(20_000);
    expect([heard, world.serverLogs(device)]).toEqual([[WIN.line], [WIN.line]]);
  });

  test("does not wait at all when the server is known to be out of reach", async () => {
    const { library, device } = await world.open();
    device.setOnline(false);
    const id = play(library, start);
    await world.pass(300);
    void library.finish(id, rest, 0);
    await world.pass(0);
    expect(library.get(id).summary.status).toBe("won");
  });
});
