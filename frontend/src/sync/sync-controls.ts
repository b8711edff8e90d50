/** Implements `SyncControls`, which library.ts describes member by member. */
import { computed } from "@preact/signals";
import { digest } from "../engine";
import { conflictsIn, resolveConflict } from "./core/conflicts";
import { mergeImportedGame } from "./core/merge";
import type { SyncNotices } from "./core/notices";
import { type GameRecord, isInOutbox, isUnsyncedAfterDeletion } from "./core/record";
import type { Replica } from "./core/replica";
import { resetAt } from "./core/resets";
import type { SavedGame, SyncControls, SyncState } from "./library";
import type { Remote } from "./remote";

export function createSyncControls(
  replica: Replica,
  { session, syncer, account }: Remote,
  notices: SyncNotices,
): SyncControls {
  /** A signal that is worked out again whenever the stored games or the metadata change. */
  const fromStore = <T>(read: () => T) =>
    computed(() => {
      replica.recordsChanged.value;
      return read();
    });
  const { pauseReason } = syncer;
  const storedGames = fromStore(() => [...replica.records.values()]);
  const unsentCount = computed(() => storedGames.value.filter(isInOutbox).length);
  const conflicts = fromStore(() => conflictsIn(replica.records));
  const sessionLoss = fromStore(() => replica.meta.strayed);
  const hasAllGames = fromStore(() => syncer.comparison.isInSync);
  const isDownloading = computed(() => !hasAllGames.value && !pauseReason.value);

  const missingCount = fromStore(() => {
    if (replica.meta.awaitsFirstComparison || session.hasUnidentifiedCookie) return null;
    // The server's count is stored with the games, so an unfinished download shows offline too.
    const { expectedGames } = replica.meta;
    const { unreadable } = syncer.inbox;
    const isDownloaded = ({ id, confirmed }: GameRecord) => confirmed && !unreadable.has(id);
    const received = storedGames.value.filter(isDownloaded).length + unreadable.size;
    const stillToDownload = Math.max(0, expectedGames - received);
    // Games that this release cannot replay are reported as missing once the download is over.
    return stillToDownload + (hasAllGames.value ? unreadable.size : 0);
  });

  const state = computed((): SyncState => {
    const hasQuestion =
      storedGames.value.some((game) => game.refusal?.accepted === false) ||
      conflicts.value.some((conflict) => conflict.needsChoice) ||
      sessionLoss.value === "untold";
    const isShutOut = session.disconnected.value || session.refusesCookies.value;
    // An outdated tab has lost the store, but its journal will do until it reloads.
    const canSaveHere = replica.isOutdated.value
      ? !replica.hasWorkOnlyInMemory()
      : replica.isStoreWorking;
    const canSaveNowhere = pauseReason.value !== null && !canSaveHere;
    if (hasQuestion || isShutOut || canSaveNowhere) return "attention";
    if (pauseReason.value?.kind === "offline") return "offline";
    // `hasDrafts` is not a signal, so this read makes a new draft update the state.
    replica.gamesChanged.value;
    const isAllSent = unsentCount.value === 0 && !replica.hasDrafts && replica.meta.statsSinceSent;
    if (isAllSent && hasAllGames.value) return "saved";
    if (pauseReason.value) return "waiting";
    return isAllSent ? "loading" : "saving";
  });

  const storeAndSend: Replica["transact"] = async (change) => {
    const result = await replica.transact(change);
    syncer.scheduleSend();
    return result;
  };

  return {
    state,
    isOutdated: replica.isOutdated,
    isOnlyInMemory: () => replica.hasWorkOnlyInMemory(),
    storedGames,
    unsentCount,
    hasAllGames,
    isDownloading,
    missingCount,
    conflicts,
    sessionLoss,
    retryAt: computed(() => pauseReason.value?.until ?? null),
    notices: notices.list,
    disconnected: session.disconnected,
    keyOffered: fromStore(() => replica.meta.keyOffered),
    hasKey: fromStore(() => replica.meta.hasKey),
    dismiss: (notice) => notices.dismiss(notice),
    markKeyOffered: () => storeAndSend((changes) => changes.updateMeta({ keyOffered: true })),
    resolveConflict: ({ branch }, chosen) =>
      storeAndSend((changes) => resolveConflict(changes, branch.id, chosen?.id)),
    continueAsNewPlayer: () =>
      storeAndSend((changes) => changes.updateMeta({ strayed: changes.meta.strayed && "told" })),

    answerRefusals: (answer) =>
      storeAndSend((changes) => {
        for (const record of changes.records) {
          if (!record.refusal || isUnsyncedAfterDeletion(record)) continue;
          const refusal = answer === "retry" ? null : { ...record.refusal, accepted: true };
          changes.put({ ...record, refusal });
        }
      }),

    answerUnsyncedAfterDeletion: (answer) =>
      storeAndSend((changes) => {
        const unsynced = changes.records.filter(isUnsyncedAfterDeletion);
        const others = changes.records.filter((game) => !isUnsyncedAfterDeletion(game));
        if (answer === "keep") for (const game of unsynced) changes.put({ ...game, refusal: null });
        else if (unsynced.length > 0) changes.keepOnly(others);
      }),

    importGames: (games, statsSince) =>
      storeAndSend((changes) => {
        // A file's reset date must not take this player's other games out of the statistics.
        const idsInFile = new Set(games.map(({ id }) => id));
        const wouldStopCounting = ({ id, summary, startedAt }: SavedGame) =>
          summary.played && !idsInFile.has(id) && startedAt < (statsSince ?? 0);
        const knowsEveryGame = !isDownloading.peek() && missingCount.peek() === 0;
        if (knowsEveryGame && !changes.records.some(wouldStopCounting)) {
          changes.addResets(resetAt(statsSince));
        }
        let importedCount = 0;
        for (const game of games) {
          const addedAnything = mergeImportedGame(changes, { ...game, digest: digest(game.log) });
          if (addedAnything && game.summary.played) importedCount++;
        }
        return importedCount;
      }),

    makeKey: (disconnect) => account.makeKey(disconnect),
    join: (key) => account.join(key),
    deleteEverything: () => account.deleteEverything(),
    startAfresh: () => account.startAfresh(),
  };
}
