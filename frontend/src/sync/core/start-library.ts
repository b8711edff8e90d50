import { computed, signal } from "@preact/signals";
import { digest, extend, type GameState, isWon, lineOf } from "../../engine";
import type { GameLibrary, GameSpec, SavedGame } from "../library";
import { Connection, type StartRemote } from "./connection";
import { SyncNotices } from "./notices";
import type { Platform } from "./platform";
import { type GameCopy, isWonGame, replayLog, summarise, toGameCopy, withLog } from "./record";
import { Replica } from "./replica";
import { activeResetTime, mergeResets, resetAt, type StatsReset } from "./resets";
import { createSyncControls } from "./sync-controls";
import { nextTimestamp, winTimestamp } from "./timestamps";

const FINISH_WAIT_MS = 1000;

/** Reads the store. Syncing begins when the library is told to `connect`. */
export async function startLibrary(
  platform: Platform,
  fetchRemote: () => Promise<StartRemote>,
): Promise<{ library: GameLibrary; connection: Connection }> {
  const notices = new SyncNotices();
  const replica = new Replica(platform, notices);
  const connection = new Connection(async () => (await fetchRemote())(platform, replica, notices));
  await replica.recoverJournal();

  /** The state of the game last played, so that a move replays nothing. */
  let latest: { id: string; digest: string; state: GameState } | null = null;
  const stateNow = (game: GameCopy): GameState =>
    latest?.id === game.id && latest.digest === game.digest
      ? latest.state
      : replayLog(game, game.log);

  function find(id: string): GameCopy {
    const game = replica.games.get(id);
    if (!game) throw new RangeError(`There is no game ${id}.`);
    return game;
  }

  /** Giving a game up is not playing it, and may come days later. */
  function playedAt(game: GameCopy, entries: readonly string[], state: GameState): number {
    if (entries.every((entry) => entry === "resign")) return game.playedAt;
    return isWon(state.position)
      ? winTimestamp(replica.games.values(), game, platform.now())
      : platform.now();
  }

  function append(id: string, entries: readonly string[], ms: number, cause: "local" | "finish") {
    const game = find(id);
    const state = extend(stateNow(game), entries);
    const elapsedMs = Math.max(game.elapsedMs, Math.round(ms) || 0);
    if (isWonGame(game) || (entries.length === 0 && elapsedMs === game.elapsedMs)) return;
    const next = {
      ...toGameCopy(game),
      log: [...game.log, ...entries],
      digest: digest(entries, game.digest),
      summary: summarise(state),
      playedAt: playedAt(game, entries, state),
      elapsedMs,
    };
    latest = { id, digest: next.digest, state };
    replica.save(next, cause);
  }

  function create(spec: GameSpec, log: readonly string[], from?: SavedGame): SavedGame {
    const now = platform.now();
    const fresh = platform.uuid();
    // A game that is carried over stays among the lines of the old one.
    const id = from ? fresh.slice(0, 8) + from.id.slice(8) : fresh;
    const origin = { id, continues: from?.id ?? null };
    const startedAt = from?.startedAt ?? nextTimestamp(replica.games.values(), resets.peek(), now);
    const times = { startedAt, playedAt: now };
    const elapsedMs = from?.elapsedMs ?? 0;
    const game = toGameCopy(withLog({ ...spec, ...origin, ...times, elapsedMs }, log));
    replica.save(game, "local");
    return game;
  }

  async function finish(id: string, line: readonly string[], elapsedMs: number): Promise<void> {
    const offered = find(id).digest;
    const isUnchanged = () => replica.games.get(id)?.digest === offered;
    append(id, [], elapsedMs, "local");
    const syncer = connection.remote.peek()?.syncer;
    await new Promise<unknown>((resolve) => {
      if (!syncer) return resolve(null);
      platform.after(FINISH_WAIT_MS, () => resolve(null));
      const wonAt = winTimestamp(replica.games.values(), find(id), platform.now());
      syncer
        .sendPriorityRequest((link) => syncer.outbox.finish(link, id, isUnchanged, wonAt))
        .then(resolve, resolve);
    });
    if (isUnchanged() && !isWonGame(find(id))) append(id, line, elapsedMs, "finish");
  }

  /** Resets count at once, before the store has them. */
  const unstored = signal<readonly StatsReset[]>([]);
  const resets = computed(() => {
    replica.recordsChanged.value;
    return mergeResets(
      ...replica.meta.resets,
      ...resetAt(replica.meta.statsSince),
      ...unstored.value,
    );
  });
  const statsSince = computed(() => activeResetTime(resets.value));

  async function addReset(reset: StatsReset): Promise<void> {
    unstored.value = [...unstored.peek(), reset];
    await replica.transact((changes) => changes.addResets([reset]));
    unstored.value = unstored.peek().filter((other) => other !== reset);
    connection.nudge();
  }

  const all = computed(() => {
    replica.gamesChanged.value;
    return [...replica.games.values()];
  });

  const library: GameLibrary = {
    get(id) {
      replica.gamesChanged.value;
      return replica.games.get(id);
    },
    all: () => all.value,
    onChange(listener) {
      replica.listeners.add(listener);
      return () => replica.listeners.delete(listener);
    },
    create: (spec) => create(spec, []),
    append: (id, entries, elapsedMs) => append(id, entries, elapsedMs, "local"),
    finish,
    carryOver(id) {
      const game = find(id);
      return create(game, shortened(game, stateNow(game)), game);
    },
    statsSince,
    resetStats() {
      const since = nextTimestamp(replica.games.values(), resets.peek(), platform.now());
      void addReset({ since, undone: false });
    },
    undoReset() {
      const since = statsSince.peek();
      if (since !== null) void addReset({ since, undone: true });
    },
    connect: async () => void (await connection.open()),
    firstContact: connection.firstContact,
    sync: createSyncControls(replica, connection, notices),
  };
  return { library, connection };
}

/** The game's line, after one of each kind of help that it had, for the statistics to see. */
const shortened = ({ log }: SavedGame, state: GameState): string[] => [
  ...["hint", "peek"].filter((help) => log.includes(help)),
  ...lineOf(state),
];
