import { computed } from "@preact/signals";
import { digest } from "../../engine";
import type { SavedGame, SyncControls, SyncState } from "../library";
import { conflictsIn, resolveConflict } from "./conflicts";
import type { Connection } from "./connection";
import { mergeImportedGame } from "./merge";
import type { SyncNotices } from "./notices";
import { type GameRecord, isInOutbox, isUnsyncedAfterDeletion } from "./record";
import type { Replica } from "./replica";
import { resetAt } from "./resets";

const OFFLINE = { kind: "offline", until: null } as const;

export function createSyncControls(
  replica: Replica,
  connection: Connection,
  notices: SyncNotices,
): SyncControls {
  const { remote } = connection;
  const stored = <T>(read: () => T) =>
    computed(() => {
      replica.recordsChanged.value;
      return read();
    });
  const held = stored(() => [...replica.records.values()]);
  const unsent = computed(() => held.value.filter(isInOutbox).length);
  const partings = stored(() => conflictsIn(replica.records));
  const strayed = stored(() => replica.meta.strayed);
  const complete = stored(() => remote.value?.syncer.comparison.isInSync ?? false);
  const missing = stored(() => {
    // It is saved with the games, so an unfinished download is known of offline too.
    const { expectedGames } = replica.meta;
    const unreadable = remote.value?.syncer.inbox.unreadable ?? new Set<string>();
    const isRead = ({ id, confirmed }: GameRecord) => confirmed && !unreadable.has(id);
    const awaited =
      expectedGames && expectedGames - held.value.filter(isRead).length - unreadable.size;
    return Math.max(0, awaited) + (complete.value ? unreadable.size : 0);
  });
  const hindrance = computed(() => {
    if (remote.value) return remote.value.syncer.pauseReason.value;
    return connection.hasFailed.value ? OFFLINE : null;
  });
  const fetching = computed(() => !complete.value && !hindrance.value);
  const disconnected = computed(() => remote.value?.session.disconnected.value ?? false);

  const state = computed((): SyncState => {
    const asks =
      held.value.some((game) => game.refusal?.accepted === false) ||
      partings.value.some((parting) => parting.needsChoice) ||
      strayed.value === "untold";
    if (asks || disconnected.value || remote.value?.session.refusesCookies.value)
      return "attention";
    if (hindrance.value && !replica.isStoreWorking) return "attention";
    if (hindrance.value?.kind === "offline") return "offline";
    replica.gamesChanged.value;
    const isSent = unsent.value === 0 && !replica.hasDrafts && replica.meta.statsSinceSent;
    if (isSent && complete.value) return "saved";
    if (hindrance.value) return "waiting";
    return isSent ? "loading" : "saving";
  });

  const change: Replica["transact"] = async (work) => {
    const result = await replica.transact(work);
    connection.nudge();
    return result;
  };
  const account = async () => (await connection.open()).account;

  return {
    state,
    isOnlyInMemory: () => !replica.isStoreWorking && (unsent.value > 0 || replica.hasDrafts),
    storedGames: held,
    unsentCount: unsent,
    hasAllGames: complete,
    isDownloading: fetching,
    missingCount: missing,
    conflicts: partings,
    sessionLoss: strayed,
    retryAt: computed(() => hindrance.value?.until ?? null),
    notices: notices.list,
    disconnected,
    keyOffered: stored(() => replica.meta.keyOffered),
    hasKey: stored(() => replica.meta.hasKey),
    dismiss: (notice) => notices.dismiss(notice),
    markKeyOffered: () => change((changes) => changes.updateMeta({ keyOffered: true })),
    resolveConflict: ({ branch: line }, chosen) =>
      change((changes) => resolveConflict(changes, line.id, chosen?.id)),
    continueAsNewPlayer: () =>
      change((changes) => changes.updateMeta({ strayed: changes.meta.strayed && "told" })),

    answerRefusals: (answer) =>
      change((changes) => {
        for (const record of changes.records) {
          if (!record.refusal || isUnsyncedAfterDeletion(record)) continue;
          const refusal = answer === "retry" ? null : { ...record.refusal, accepted: true };
          changes.put({ ...record, refusal });
        }
      }),

    answerUnsyncedAfterDeletion: (answer) =>
      change((changes) => {
        const withheld = changes.records.filter(isUnsyncedAfterDeletion);
        const others = changes.records.filter((game) => !isUnsyncedAfterDeletion(game));
        if (answer === "keep") for (const game of withheld) changes.put({ ...game, refusal: null });
        else if (withheld.length > 0) changes.keepOnly(others);
      }),

    importGames: (games, statsSince) =>
      change((changes) => {
        // A file's reset date must not take this player's other games out of the statistics.
        const inFile = new Set(games.map(({ id }) => id));
        const isHidden = ({ id, summary, startedAt }: SavedGame) =>
          summary.played && !inFile.has(id) && startedAt < (statsSince ?? 0);
        const hasAll = !fetching.peek() && missing.peek() === 0;
        if (hasAll && !changes.records.some(isHidden)) changes.addResets(resetAt(statsSince));
        return games.filter(
          (game) =>
            mergeImportedGame(changes, { ...game, digest: digest(game.log) }) &&
            game.summary.played,
        ).length;
      }),

    makeKey: async (disconnect) => (await account()).makeKey(disconnect),
    join: async (key) => (await account()).join(key),
    deleteEverything: async () => (await account()).deleteEverything(),
    startAfresh: async () => (await account()).startAfresh(),
  };
}
