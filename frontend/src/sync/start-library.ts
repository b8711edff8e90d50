/** Builds the `GameLibrary` from this tab's replica of the store and the code that syncs it. */
import { computed, signal } from "@preact/signals";
import { digest, extend, type GameState, isWon, lineOf } from "../engine";
import { isMoveOrUndo } from "./core/logs";
import { SyncNotices } from "./core/notices";
import type { Platform } from "./core/platform";
import { type GameCopy, isWonGame, replayLog, summarise, toGameCopy, withLog } from "./core/record";
import { Replica } from "./core/replica";
import { activeResetTime, mergeResets, type StatsReset } from "./core/resets";
import { nextTimestamp, winTimestamp } from "./core/timestamps";
import type { GameLibrary, GameSpec, SavedGame } from "./library";
import { createRemote } from "./remote";
import type { Session } from "./remote/session";
import { createSyncControls } from "./sync-controls";

/** How long Finish game waits for the server's winning line before it plays the page's own. */
const FINISH_WAIT_MS = 1000;

/** Reads the store and the journal. Syncing begins when `library.connect` is called. */
export async function startLibrary(
  platform: Platform,
): Promise<{ library: GameLibrary; session: Session }> {
  const notices = new SyncNotices();
  const replica = new Replica(platform, notices);
  await replica.recoverJournal();
  const remote = createRemote(platform, replica, notices);
  const { syncer } = remote;
  let isConnected = false;

  /** The state of the game last played is cached, so that a move does not replay its whole log. */
  let cached: { id: string; digest: string; state: GameState } | null = null;
  const currentState = (game: GameCopy): GameState =>
    cached?.id === game.id && cached.digest === game.digest
      ? cached.state
      : replayLog(game, game.log);

  function find(id: string): GameCopy {
    const game = replica.games.get(id);
    if (!game) throw new RangeError(`There is no game ${id}.`);
    return game;
  }

  /**
   * When the game was last played, once `entries` are appended. Only a move or an undo changes
   * that, since a hint, a peek or giving up may come days later.
   */
  function playedAt(game: GameCopy, entries: readonly string[], state: GameState): number {
    if (!entries.some(isMoveOrUndo)) return game.playedAt;
    return isWon(state.position)
      ? winTimestamp(replica.games.values(), game, platform.now())
      : platform.now();
  }

  function append(id: string, entries: readonly string[], ms: number, cause: "local" | "finish") {
    const game = find(id);
    const state = extend(currentState(game), entries);
    const staysEnded = game.summary.status !== "playing" && !entries.some(isMoveOrUndo);
    const elapsedMs = staysEnded ? game.elapsedMs : Math.max(game.elapsedMs, Math.round(ms) || 0);
    const changesNothing = entries.length === 0 && elapsedMs === game.elapsedMs;
    if (isWonGame(game) || changesNothing) return;
    const next = {
      ...toGameCopy(game),
      log: [...game.log, ...entries],
      digest: digest(entries, game.digest),
      summary: summarise(state),
      playedAt: playedAt(game, entries, state),
      elapsedMs,
    };
    cached = { id, digest: next.digest, state };
    replica.save(next, cause);
  }

  function create(spec: GameSpec, log: readonly string[], continued?: SavedGame): SavedGame {
    const now = platform.now();
    const newId = platform.uuid();
    const fields = {
      ...spec,
      // A continuation keeps the end of the old game's id, and so stays in its branch group.
      id: continued ? newId.slice(0, 8) + continued.id.slice(8) : newId,
      continues: continued?.id ?? null,
      startedAt: continued?.startedAt ?? nextTimestamp(replica.games.values(), resets.peek(), now),
      playedAt: continued?.playedAt ?? now,
      elapsedMs: continued?.elapsedMs ?? 0,
    };
    const game = toGameCopy(withLog(fields, log));
    replica.save(game, "local");
    return game;
  }

  async function finish(id: string, line: readonly string[], elapsedMs: number): Promise<void> {
    const digestAtPress = find(id).digest;
    const isUnchanged = () => replica.games.get(id)?.digest === digestAtPress;
    append(id, [], elapsedMs, "local");
    // Waits until the server answers, the request fails or the time is up, whichever is first.
    await new Promise<unknown>((resolve) => {
      platform.after(FINISH_WAIT_MS, () => resolve(null));
      const wonAt = winTimestamp(replica.games.values(), find(id), platform.now());
      syncer
        .sendPriorityRequest((scope) => syncer.outbox.finish(scope, id, isUnchanged, wonAt))
        .then(resolve, resolve);
    });
    if (isUnchanged() && !isWonGame(find(id))) append(id, line, elapsedMs, "finish");
  }

  /** Resets that are still being written to the store. They take effect at once, as moves do. */
  const pendingResets = signal<readonly StatsReset[]>([]);
  const resets = computed(() => {
    replica.recordsChanged.value;
    return mergeResets(...replica.meta.resets, ...pendingResets.value);
  });
  const statsSince = computed(() => activeResetTime(resets.value));

  async function addReset(reset: StatsReset): Promise<void> {
    pendingResets.value = [...pendingResets.peek(), reset];
    await replica.transact((changes) => changes.addResets([reset]));
    pendingResets.value = pendingResets.peek().filter((other) => other !== reset);
    syncer.scheduleSend();
  }

  const allGames = computed(() => {
    replica.gamesChanged.value;
    return [...replica.games.values()];
  });

  const library: GameLibrary = {
    get(id) {
      replica.gamesChanged.value;
      return replica.games.get(id);
    },
    all: () => allGames.value,
    onChange(listener) {
      replica.listeners.add(listener);
      return () => replica.listeners.delete(listener);
    },
    create: (spec) => create(spec, []),
    append: (id, entries, elapsedMs) => append(id, entries, elapsedMs, "local"),
    finish,
    carryOver(id) {
      const game = find(id);
      return create(game, shortenedLog(game, currentState(game)), game);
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
    connect() {
      if (!isConnected) syncer.start();
      isConnected = true;
    },
    firstContact: syncer.firstContact,
    sync: createSyncControls(replica, remote, notices),
  };
  return { library, session: remote.session };
}

/** The game's line, after one hint and one peek if it had any, so that it still counts as helped. */
const shortenedLog = ({ log }: SavedGame, state: GameState): string[] => [
  ...["hint", "peek"].filter((help) => log.includes(help)),
  ...lineOf(state),
];
