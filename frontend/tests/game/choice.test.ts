import fc from "fast-check";
import { expect, test } from "vitest";
import rules from "../../../tests/vectors/rules.json";
import {
  chooseGame,
  type GameEvent,
  isSavedGame,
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
function contextOf(games: SavedGame[], shown?: string, state = {}, more = {}): ChoiceContext {
  const tabGame = shown ? { id: shown } : null;
  const remembered = { ...EMPTY_RESUME_STATE, current: shown ?? "", ...state };
  return { games, resumeState: remembered, tabGame, statsSince: null, now: NOW, ...more };
}

const update = (...ids: string[]): GameEvent => ({ kind: "update", ids: new Set(ids) });
const shown = (event: GameEvent, context: ChoiceContext) => {
  const show = chooseGame(event, context)?.show;
  return show && isSavedGame(show) ? show.id : show;
};

test("a page opens on its tab's game, then the browser's, then the one in progress", () => {
  const games = [game("a", "playing", 1), game("b", "playing", 2), game("c", "playing", 3)];
  const remembered = contextOf(games, undefined, { current: "b" });
  expect(shown({ kind: "start", tabGameId: "a" }, remembered)).toBe("a");
  expect(shown({ kind: "start" }, remembered)).toBe("b");
  expect(shown({ kind: "start" }, contextOf(games))).toBe("c");
  expect(shown({ kind: "start" }, contextOf([]))).toBe("any");
});

test.each([deal(5), DAILY])("a newer untouched deal does not hide a $kind game", (spec) => {
  const games = [game("mine", "playing", 1, spec), game("empty", "untouched", 2)];
  expect(shown({ kind: "start" }, contextOf(games))).toBe("mine");
  const standIn = { current: "empty", standIn: "empty" };
  expect(shown({ kind: "start" }, contextOf(games, undefined, standIn))).toBe("mine");
  expect(shown(update("mine"), contextOf(games, "empty", standIn))).toBe("mine");
  expect(chooseGame(update("mine"), contextOf(games, "empty"))).toBeNull();
});

test("a game with no move left is replaced by one that is played, but not by an unplayed deal", () => {
  const games = [game("lost", "lost", 1), game("dealt", "untouched", 3), game("b", "playing", 2)];
  expect(chooseGame(update("dealt"), contextOf(games, "lost"))).toBeNull();
  expect(shown(update("b"), contextOf(games, "lost"))).toBe("b");
  expect(shown({ kind: "start" }, contextOf(games, undefined, { current: "lost" }))).toBe("b");
  expect(chooseGame({ kind: "link", spec: DAILY }, contextOf(games, "lost")).leftOpen).toBe(
    games[0],
  );
});

test("a deal of another variant keeps the game in progress, and offers the way back", () => {
  const mine = game("mine", "playing", 1);
  const dealNew = (spec: GameSpec) =>
    chooseGame({ kind: "deal", spec, replacesCurrent: true }, contextOf([mine], "mine"));
  const alaska: GameSpec = { ...deal(7), variant: "alaska" };
  expect(dealNew(alaska)).toEqual({ show: alaska, leftOpen: mine });
  expect(dealNew(deal(7))).toEqual({ show: deal(7), giveUp: mine });
});

test("the game in progress is never one with no move left", () => {
  const games = [game("b", "playing", 1), game("lost", "lost", 2), game("new", "untouched", 3)];
  expect(shown(update(), contextOf(games, "new", { standIn: "new" }))).toBe("b");
});

test("the browser's untouched deal is reopened only if nothing has been played since", () => {
  const start = (playedAt: number) => {
    const games = [game("dealt", "untouched", 2), game("b", "playing", playedAt)];
    return shown({ kind: "start" }, contextOf(games, undefined, { current: "dealt" }));
  };
  expect([start(1), start(3)]).toEqual(["dealt", "b"]);
});

test("a win is reopened only until it has had its screen", () => {
  const games = [game("kept", "playing", 1), game("won", "won", 2, DAILY)];
  const start = (celebrated: string) =>
    shown({ kind: "start" }, contextOf(games, undefined, { current: "won", celebrated }));
  expect([start(""), start("won")]).toEqual(["won", "kept"]);
});

test("a won daily that a link dealt again, and that was not played, outlasts only a reload", () => {
  const games = [game("won", "won", 1, DAILY), game("again", "untouched", 2, DAILY)];
  const context = contextOf(games, undefined, { current: "again" });
  expect(shown({ kind: "start", tabGameId: "again" }, context)).toBe("again");
  expect(shown({ kind: "start" }, context)).toBe("any");
});

test("an unfinished game waits until two others have been played", () => {
  const games = [game("old", "playing", 1), game("b", "won", 2), game("c", "won", 3)];
  expect(new GameQueries(contextOf(games.slice(0, 2), "b")).waitingGame()?.id).toBe("old");
  expect(new GameQueries(contextOf(games, "c")).waitingGame()).toBeUndefined();
  expect(new GameQueries(contextOf(games, "c", { ordinary: "old" })).waitingGame()?.id).toBe("old");
});

test("the offer to bring a game back outlasts a reload and another deal, but not a daily", () => {
  const games = [game("a", "resigned", 1), game("b", "untouched", 2)];
  const before = contextOf(games, "b", { givenUp: "a" });
  const givenUpAfter = (event: GameEvent) => {
    const decision = chooseGame(event, before);
    const next = isSavedGame(decision.show) ? decision.show : game("c", "untouched", 3);
    return resumeStateAfterDecision(before.resumeState, next, decision).givenUp;
  };
  expect(givenUpAfter({ kind: "start", tabGameId: "b" })).toBe("a");
  expect(givenUpAfter({ kind: "deal", spec: deal(7), replacesCurrent: true })).toBe("a");
  expect(givenUpAfter({ kind: "link", spec: DAILY })).toBe("");
  expect(givenUpAfter({ kind: "link", spec: deal(7) })).toBe("");
});

test("a game that is brought back is in progress, though its log still says given up", () => {
  const games = [game("a", "resigned", 1), game("b", "untouched", 2)];
  const before = contextOf(games, "b", { givenUp: "a" });
  const decision = chooseGame({ kind: "resume", id: "a" }, before);
  const state = resumeStateAfterDecision(before.resumeState, games[0], decision);
  expect(state).toMatchObject({ current: "a", givenUp: "" });
  expect(shown({ kind: "start" }, contextOf(games, undefined, state))).toBe("a");
  expect(chooseGame(update("b"), contextOf(games, "a", state))).toBeNull();
  expect(resumeStateAfterChange(state, game("a", "playing", 3)).reopened).toBe("");
});

test("leaving a game wins it only while the offered line still does", () => {
  const known = rules.games.find(({ name }) => name === "yukon win");
  const line = known.steps.map(([move]) => move);
  const leave = (moves: number) => {
    const left = { ...game("a", "playing", 1, deal(known.deal)), log: line.slice(0, moves) };
    const offer = { offeredGame: "a", offeredLine: line.slice(-3).join(" ") };
    return chooseGame(
      { kind: "deal", spec: deal(7), replacesCurrent: true },
      contextOf([left], "a", offer),
    );
  };
  expect(leave(-3)).toEqual({ show: deal(7), finish: expect.objectContaining({ id: "a" }) });
  expect(leave(-4)).toEqual({ show: deal(7), giveUp: expect.objectContaining({ id: "a" }) });
});

test("an untouched deal from before a reset is dealt again, even if the clock is behind it", () => {
  const reset = (statsSince: number) =>
    chooseGame(
      update(),
      contextOf([game("a", "untouched", 1)], "a", { standIn: "a" }, { statsSince }),
    );
  expect(reset(NOW)).toEqual({
    show: deal(1),
    shownAs: "placeholder",
    redealOf: expect.objectContaining({ id: "a" }),
  });
  expect(reset(NOW + 1)).toEqual(reset(NOW));
});

test("a daily that was only opened on its day is dealt again as a late one", () => {
  const on = (day: string, stage: Stage) =>
    shown(
      update(),
      contextOf([game("a", stage, 1, DAILY)], "a", {}, { now: Date.parse(`${day}T12:00`) }),
    );
  expect(on("2026-03-03", "untouched")).toEqual({ ...DAILY, kind: "archive" });
  expect([on("2026-03-02", "untouched"), on("2026-03-03", "playing")]).toEqual([
    undefined,
    undefined,
  ]);
});

test("a game played by a clock a year fast does not displace the latest", () => {
  const games = [game("fast", "playing", 365 * 86_400_000), game("latest", "playing", 2)];
  expect(shown({ kind: "start" }, contextOf(games))).toBe("latest");
  expect(shown({ kind: "start" }, contextOf(games.slice(0, 1)))).toBe("fast");
  expect(
    chooseGame(update("fast"), contextOf([games[0], game("new", "untouched", 3)], "new")),
  ).toBeNull();
});

test("a daily's link resumes the game that is on time, and corrects one opened by a fast clock", () => {
  const late = { ...DAILY, kind: "archive" } as const;
  const games = [
    game("on its day", "playing", 1, DAILY),
    game("the day after", "playing", 2, late),
  ];
  expect(shown({ kind: "link", spec: late }, contextOf(games))).toBe("on its day");
  const opened = contextOf([game("a", "untouched", 1, late)]);
  expect(shown({ kind: "link", spec: DAILY }, opened)).toEqual(DAILY);
});

test.each([
  ["playing", "won", "fork"],
  ["resigned", "playing", "fork"],
  ["playing", "playing", undefined],
] as const)("a game that is %s and has a %s branch shows %s", (mine, other, outcome) => {
  const games = [game("main", mine, 1), game("fork", other, 1)];
  expect(shown(update("fork"), contextOf(games, "main"))).toBe(outcome);
});

test("the table follows to the chosen branch even if no move is left there", () => {
  const rejected = { ...game("main", "resigned", 1), playedAt: 2 };
  const games = [rejected, game("fork", "lost", 1)];
  expect(shown(update("main"), contextOf(games, "main"))).toBe("fork");
});

test("an unfinished branch of a won game is not offered for resuming", () => {
  const games = [game("main", "playing", 1), game("fork", "won", 1)];
  expect(
    new GameQueries(contextOf(games, "fork", { ordinary: "main" })).waitingGame(),
  ).toBeUndefined();
});

/** Long enough not to be taken for branches of one game, whose ids end alike. */
const IDS = [..."abcde"].map((letter) => letter.repeat(9));
const anyId = fc.constantFrom(...IDS, "gone");
const anySpec = fc.constantFrom(deal(1), deal(2), deal(3), DAILY);
const anyStage = fc.constantFrom<Stage>("untouched", "playing", "lost", "resigned", "won");
const anyContext = fc
  .record({
    games: fc.array(fc.tuple(anyStage, fc.nat(2 * NOW), anySpec), { maxLength: IDS.length }),
    resumeState: fc.record(
      Object.fromEntries(Object.keys(EMPTY_RESUME_STATE).map((key) => [key, anyId])),
    ),
    tabGame: fc.record({
      id: anyId,
      requestedAtLogLength: fc.option(fc.nat(1), { nil: undefined }),
    }),
    statsSince: fc.option(fc.nat(2 * NOW)),
  })
  .map(({ games, ...rest }) => ({
    ...rest,
    games: games.map((fields, at) => game(IDS[at], ...fields)),
    now: NOW,
  }));
const anyUpdate = fc.subarray(IDS).map((ids) => update(...ids));
const anyEvent = fc.oneof(
  anyUpdate,
  fc.record({ kind: fc.constant("link"), spec: anySpec }),
  fc.record({ kind: fc.constant("resume"), id: anyId }),
  fc.record({ kind: fc.constant("deal"), spec: anySpec, replacesCurrent: fc.boolean() }),
);
const SEEDED = { seed: 1949, numRuns: 3000 };

test("only a deal that replaces the current game gives one up, only the ordinary one on the table, and it can be brought back", () => {
  let given = 0;
  fc.assert(
    fc.property(anyEvent, anyContext, (event, context) => {
      const decision = chooseGame(event, context);
      if (!decision?.giveUp) return;
      given++;
      expect(event).toMatchObject({ kind: "deal", replacesCurrent: true });
      expect(decision.giveUp).toMatchObject({ id: context.tabGame.id, date: null });
      const state = resumeStateAfterDecision(
        context.resumeState,
        game("new", "untouched", NOW),
        decision,
      );
      expect(state.givenUp).toBe(context.tabGame.id);
    }),
    SEEDED,
  );
  expect(given).toBeGreaterThan(10);
});

test("a game in progress leaves the table only when the player asks, and with a way back", () => {
  fc.assert(
    fc.property(anyEvent, anyContext, (event, context) => {
      const before = context.games.find(({ id }) => id === context.tabGame.id);
      if (!before?.summary.played || before.summary.status !== "playing") return;
      const decision = chooseGame(event, context);
      if (!decision || decision.show === before) return;
      expect(event.kind).not.toBe("update");
      expect(decision.giveUp ?? decision.leftOpen).toBe(before);
    }),
    SEEDED,
  );
});

test("whatever the clock has done, a link opens its own deal and no update takes it away", () => {
  fc.assert(
    fc.property(anySpec, anyContext, anyUpdate, (spec, context, later) => {
      const decision = chooseGame({ kind: "link", spec }, context);
      expect(decision.show).toMatchObject(spec);
      const opened = isSavedGame(decision.show)
        ? decision.show
        : game("new", "untouched", NOW, spec);
      const after = {
        ...context,
        games: [...new Set([...context.games, opened])],
        resumeState: resumeStateAfterDecision(context.resumeState, opened, decision),
        tabGame: { id: opened.id, requestedAtLogLength: opened.log.length },
      };
      expect(chooseGame(later, after)?.show ?? opened).toMatchObject(spec);
    }),
    SEEDED,
  );
});
