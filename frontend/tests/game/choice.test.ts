import fc from "fast-check";
import { expect, test } from "vitest";
import rules from "../../../tests/vectors/rules.json";
import {
  chooseGame,
  type GameEvent,
  isSaved,
  resumeStateAfterChange,
  resumeStateAfterDecision,
} from "../../src/game/choice";
import { type ChoiceContext, EMPTY_RESUME_STATE, GameQueries } from "../../src/game/queries";
import type { GameSpec, SavedGame } from "../../src/sync/library";

const NOW = 1000;
const deal = (number: number): GameSpec => ({
  variant: "yukon",
  deal: number,
  kind: "numbered",
  date: null,
});
const DAILY: GameSpec = { ...deal(99), kind: "daily", date: "2026-03-02" };

type Stage = "untouched" | "playing" | "lost" | "resigned" | "won";

function game(id: string, stage: Stage, playedAt: number, spec = deal(playedAt)): SavedGame {
  const played = stage !== "untouched";
  const summary = { status: played ? stage : "playing", played };
  const times = { startedAt: playedAt, playedAt, elapsedMs: 0 };
  return { ...spec, ...times, id, continues: null, log: played ? ["t1-f"] : [], summary };
}

/** A tab that shows `shown`, if there is one. */
function world(games: SavedGame[], shown?: string, place = {}, more = {}): ChoiceContext {
  const seat = shown ? { id: shown } : null;
  const remembered = { ...EMPTY_RESUME_STATE, current: shown ?? "", ...place };
  return { games, place: remembered, seat, statsSince: null, now: NOW, ...more };
}

const news = (...ids: string[]): GameEvent => ({ kind: "news", ids: new Set(ids) });
const shown = (happening: GameEvent, where: ChoiceContext) => {
  const show = chooseGame(happening, where)?.show;
  return show && isSaved(show) ? show.id : show;
};

test("a page opens on its tab's game, then the browser's, then the one in progress", () => {
  const games = [game("a", "playing", 1), game("b", "playing", 2), game("c", "playing", 3)];
  const remembered = world(games, undefined, { current: "b" });
  expect(shown({ kind: "start", tabGame: "a" }, remembered)).toBe("a");
  expect(shown({ kind: "start" }, remembered)).toBe("b");
  expect(shown({ kind: "start" }, world(games))).toBe("c");
  expect(shown({ kind: "start" }, world([]))).toBe("any");
});

test.each([deal(5), DAILY])("a newer untouched deal does not hide a $kind game", (spec) => {
  const games = [game("mine", "playing", 1, spec), game("empty", "untouched", 2)];
  expect(shown({ kind: "start" }, world(games))).toBe("mine");
  const standIn = { current: "empty", standIn: "empty" };
  expect(shown({ kind: "start" }, world(games, undefined, standIn))).toBe("mine");
  expect(shown(news("mine"), world(games, "empty", standIn))).toBe("mine");
  expect(chooseGame(news("mine"), world(games, "empty"))).toBeNull();
});

test("a game with no move left gives way to one that is played, but not to a mere deal", () => {
  const games = [game("lost", "lost", 1), game("dealt", "untouched", 3), game("b", "playing", 2)];
  expect(chooseGame(news("dealt"), world(games, "lost"))).toBeNull();
  expect(shown(news("b"), world(games, "lost"))).toBe("b");
  expect(shown({ kind: "start" }, world(games, undefined, { current: "lost" }))).toBe("b");
  expect(chooseGame({ kind: "link", spec: DAILY }, world(games, "lost")).kept).toBe(games[0]);
});

test("the game in progress is never one with no move left", () => {
  const games = [game("b", "playing", 1), game("lost", "lost", 2), game("new", "untouched", 3)];
  expect(shown(news(), world(games, "new", { standIn: "new" }))).toBe("b");
});

test("the browser's untouched deal is reopened only if nothing has been played since", () => {
  const start = (playedAt: number) => {
    const games = [game("dealt", "untouched", 2), game("b", "playing", playedAt)];
    return shown({ kind: "start" }, world(games, undefined, { current: "dealt" }));
  };
  expect([start(1), start(3)]).toEqual(["dealt", "b"]);
});

test("a win is reopened only until it has had its screen", () => {
  const games = [game("kept", "playing", 1), game("won", "won", 2, DAILY)];
  const start = (celebrated: string) =>
    shown({ kind: "start" }, world(games, undefined, { current: "won", celebrated }));
  expect([start(""), start("won")]).toEqual(["won", "kept"]);
});

test("an unfinished game waits until two others have been played", () => {
  const games = [game("old", "playing", 1), game("b", "won", 2), game("c", "won", 3)];
  expect(new GameQueries(world(games.slice(0, 2), "b")).waiting()?.id).toBe("old");
  expect(new GameQueries(world(games, "c")).waiting()).toBeUndefined();
  expect(new GameQueries(world(games, "c", { ordinary: "old" })).waiting()?.id).toBe("old");
});

test("a game that is brought back is in progress, though its log still says given up", () => {
  const games = [game("a", "resigned", 1), game("b", "untouched", 2)];
  const before = world(games, "b", { givenUp: "a" });
  const choice = chooseGame({ kind: "pick", id: "a" }, before);
  const place = resumeStateAfterDecision(before.place, games[0], choice);
  expect(place).toMatchObject({ current: "a", givenUp: "" });
  expect(shown({ kind: "start" }, world(games, undefined, place))).toBe("a");
  expect(chooseGame(news("b"), world(games, "a", place))).toBeNull();
  expect(resumeStateAfterChange(place, game("a", "playing", 3)).reopened).toBe("");
});

test("leaving a game wins it only while the offered line still does", () => {
  const known = rules.games.find(({ name }) => name === "yukon win");
  const line = known.steps.map(([move]) => move);
  const leave = (moves: number) => {
    const left = { ...game("a", "playing", 1, deal(known.deal)), log: line.slice(0, moves) };
    const offer = { offeredGame: "a", offeredLine: line.slice(-3).join(" ") };
    return chooseGame({ kind: "deal", spec: deal(7), instead: true }, world([left], "a", offer));
  };
  expect(leave(-3)).toEqual({ show: deal(7), win: expect.objectContaining({ id: "a" }) });
  expect(leave(-4)).toEqual({ show: deal(7), giveUp: expect.objectContaining({ id: "a" }) });
});

test("an untouched deal from before a reset is dealt again, even if the clock is behind it", () => {
  const reset = (statsSince: number) =>
    chooseGame(news(), world([game("a", "untouched", 1)], "a", { standIn: "a" }, { statsSince }));
  expect(reset(NOW)).toEqual({ show: deal(1), hold: "stand-in" });
  expect(reset(NOW + 1)).toEqual(reset(NOW));
});

test("a daily that was only opened on its day is dealt again as a late one", () => {
  const on = (day: string, stage: Stage) =>
    shown(
      news(),
      world([game("a", stage, 1, DAILY)], "a", {}, { now: Date.parse(`${day}T12:00`) }),
    );
  expect(on("2026-03-03", "untouched")).toEqual({ ...DAILY, kind: "archive" });
  expect([on("2026-03-02", "untouched"), on("2026-03-03", "playing")]).toEqual([
    undefined,
    undefined,
  ]);
});

test("a game played by a clock a year fast does not displace the latest", () => {
  const games = [game("fast", "playing", 365 * 86_400_000), game("latest", "playing", 2)];
  expect(shown({ kind: "start" }, world(games))).toBe("latest");
  expect(shown({ kind: "start" }, world(games.slice(0, 1)))).toBe("fast");
  expect(
    chooseGame(news("fast"), world([games[0], game("new", "untouched", 3)], "new")),
  ).toBeNull();
});

test("a daily's link resumes the game that is on time, and mends one opened by a fast clock", () => {
  const late = { ...DAILY, kind: "archive" } as const;
  const games = [
    game("on its day", "playing", 1, DAILY),
    game("the day after", "playing", 2, late),
  ];
  expect(shown({ kind: "link", spec: late }, world(games))).toBe("on its day");
  const opened = world([game("a", "untouched", 1, late)]);
  expect(shown({ kind: "link", spec: DAILY }, opened)).toEqual(DAILY);
});

test.each([
  ["playing", "won", "line"],
  ["resigned", "playing", "line"],
  ["playing", "playing", undefined],
] as const)("a game that is %s and has a %s line shows %s", (mine, other, outcome) => {
  const games = [game("main", mine, 1), game("line", other, 1)];
  expect(shown(news("line"), world(games, "main"))).toBe(outcome);
});

test("a line that another has won does not wait to be resumed", () => {
  const games = [game("main", "playing", 1), game("line", "won", 1)];
  expect(new GameQueries(world(games, "line", { ordinary: "main" })).waiting()).toBeUndefined();
});

/** Long enough not to be taken for lines of one game, whose ids end alike. */
const IDS = [..."abcde"].map((letter) => letter.repeat(9));
const anyId = fc.constantFrom(...IDS, "gone");
const anySpec = fc.constantFrom(deal(1), deal(2), deal(3), DAILY);
const anyStage = fc.constantFrom<Stage>("untouched", "playing", "lost", "resigned", "won");
const anyWorld = fc
  .record({
    games: fc.array(fc.tuple(anyStage, fc.nat(2 * NOW), anySpec), { maxLength: IDS.length }),
    place: fc.record(
      Object.fromEntries(Object.keys(EMPTY_RESUME_STATE).map((key) => [key, anyId])),
    ),
    seat: fc.record({ id: anyId, askedAt: fc.option(fc.nat(1), { nil: undefined }) }),
    statsSince: fc.option(fc.nat(2 * NOW)),
  })
  .map(({ games, ...rest }) => ({
    ...rest,
    games: games.map((fields, at) => game(IDS[at], ...fields)),
    now: NOW,
  }));
const anyNews = fc.subarray(IDS).map((ids) => news(...ids));
const anyHappening = fc.oneof(
  anyNews,
  fc.record({ kind: fc.constant("link"), spec: anySpec }),
  fc.record({ kind: fc.constant("pick"), id: anyId }),
  fc.record({ kind: fc.constant("deal"), spec: anySpec, instead: fc.boolean() }),
);
const SEEDED = { seed: 1949, numRuns: 3000 };

test("only New gives up a game, only the ordinary one on the table, and it can be brought back", () => {
  let given = 0;
  fc.assert(
    fc.property(anyHappening, anyWorld, (happening, where) => {
      const choice = chooseGame(happening, where);
      if (!choice?.giveUp) return;
      given++;
      expect(happening).toMatchObject({ kind: "deal", instead: true });
      expect(choice.giveUp).toMatchObject({ id: where.seat.id, date: null });
      const place = resumeStateAfterDecision(where.place, game("new", "untouched", NOW), choice);
      expect(place.givenUp).toBe(where.seat.id);
    }),
    SEEDED,
  );
  expect(given).toBeGreaterThan(10);
});

test("a game in progress leaves the table only at the player's word, and with a way back", () => {
  fc.assert(
    fc.property(anyHappening, anyWorld, (happening, where) => {
      const before = where.games.find(({ id }) => id === where.seat.id);
      if (!before?.summary.played || before.summary.status !== "playing") return;
      const choice = chooseGame(happening, where);
      if (!choice || choice.show === before) return;
      expect(happening.kind).not.toBe("news");
      expect(choice.giveUp ?? choice.kept).toBe(before);
    }),
    SEEDED,
  );
});

test("whatever the clock has done, a link opens its own deal and no news takes it away", () => {
  fc.assert(
    fc.property(anySpec, anyWorld, anyNews, (spec, where, later) => {
      const choice = chooseGame({ kind: "link", spec }, where);
      expect(choice.show).toMatchObject(spec);
      const opened = isSaved(choice.show) ? choice.show : game("new", "untouched", NOW, spec);
      const after = {
        ...where,
        games: [...new Set([...where.games, opened])],
        place: resumeStateAfterDecision(where.place, opened, choice),
        seat: { id: opened.id, askedAt: opened.log.length },
      };
      expect(chooseGame(later, after)?.show ?? opened).toMatchObject(spec);
    }),
    SEEDED,
  );
});
