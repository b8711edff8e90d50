import { computed } from "@preact/signals";
import { digest } from "../../engine";
import type { SavedGame, SyncControls, SyncState } from "../library";
import { isUnknownToServer, isWithheld } from "./deletion";
import { takeImport } from "./merge";
import type { Notices } from "./notices";
import { partingsIn, settleParting } from "./partings";
import type { Replica } from "./replica";
import { resetAt } from "./resets";
import type { Session } from "./session";
import type { Syncer } from "./syncer";
import { ApiError } from "./wire";

export interface Parts {
  readonly replica: Replica;
  readonly session: Session;
  readonly syncer: Syncer;
  readonly notices: Notices;
}

const UNANSWERED = {
  status: 0,
  code: "unanswered",
  detail:
    "No answer came, so it is not known whether anything was deleted. This browser will find out when the server is back in reach.",
};

export function createControls({ replica, session, syncer, notices }: Parts): SyncControls {
  const stored = <T>(read: () => T) =>
    computed(() => {
      replica.recordsChanged.value;
      return read();
    });
  const held = stored(() => [...replica.records.values()]);
  const unsent = stored(() => syncer.outbox.waiting().length);
  const partings = stored(() => partingsIn(replica.records));
  const strayed = stored(() => replica.meta.strayed);
  const missing = stored(() => {
    // It is saved with the games, so an unfinished download is known of offline too.
    const { expectedGames } = replica.meta;
    const awaited = expectedGames && expectedGames - syncer.inbox.confirmed().size;
    return Math.max(0, awaited) + (syncer.comparison.agrees ? syncer.inbox.unreadable.size : 0);
  });
  const complete = stored(() => syncer.comparison.agrees);
  const fetching = computed(() => !complete.value && !syncer.hindrance.value);

  const state = computed((): SyncState => {
    const asks =
      held.value.some((game) => game.refusal?.accepted === false) ||
      partings.value.some((parting) => parting.needsChoice) ||
      strayed.value === "untold";
    if (asks || session.disconnected.value || session.refusesCookies.value) return "attention";
    const hindrance = syncer.hindrance.value;
    if (hindrance && !replica.durable) return "attention";
    if (hindrance?.kind === "offline") return "offline";
    replica.gamesChanged.value;
    const isSent = unsent.value === 0 && !replica.hasDrafts && replica.meta.statsSinceSent;
    if (isSent && complete.value) return "saved";
    if (hindrance) return "waiting";
    return isSent ? "loading" : "saving";
  });

  const change: Replica["transact"] = async (work) => {
    const result = await replica.transact(work);
    syncer.nudge();
    return result;
  };
  const startAgain = () => {
    session.end();
    syncer.restart();
  };
  const letGo = async (erasedAt: number) => {
    await replica.erase(erasedAt);
    session.disconnected.value = false;
    startAgain();
  };

  async function deleteEverything(): ReturnType<SyncControls["deleteEverything"]> {
    // If this fails, it is certain that nothing was deleted.
    await session.greet();
    const { erasedAt, strayed } = await replica.transact((changes) => {
      changes.set({ deleting: changes.records.filter(isUnknownToServer).map(({ id }) => id) });
      return changes.meta;
    });
    try {
      await session.request("DELETE", "player/");
    } catch (error) {
      // A greeting finds out what became of it, and erases this copy if the server's has gone.
      const isAnswered = await session.greet().then(
        () => true,
        () => false,
      );
      if (isAnswered) await replica.transact((changes) => changes.set({ deleting: null }));
      startAgain();
      if (replica.meta.erasedAt === erasedAt) throw isAnswered ? error : new ApiError(UNANSWERED);
    }
    await letGo(erasedAt);
    notices.dismiss("deletion_confirmed");
    return strayed ? "this copy" : "everything";
  }

  return {
    state,
    held,
    unsent,
    complete,
    fetching,
    missing,
    partings,
    strayed,
    nextTry: computed(() => syncer.hindrance.value?.until ?? null),
    notices: notices.list,
    disconnected: session.disconnected,
    keyOffered: stored(() => replica.meta.keyOffered),
    hasKey: stored(() => replica.meta.hasKey),
    dismiss: (notice) => notices.dismiss(notice),
    markKeyOffered: () => change((changes) => changes.set({ keyOffered: true })),
    settle: ({ line }, chosen) => change((changes) => settleParting(changes, line.id, chosen?.id)),
    goOnStrayed: () =>
      change((changes) => changes.set({ strayed: changes.meta.strayed && "told" })),

    answerRefusals: (answer) =>
      change((changes) => {
        for (const record of changes.records) {
          if (!record.refusal || isWithheld(record)) continue;
          const refusal = answer === "retry" ? null : { ...record.refusal, accepted: true };
          changes.put({ ...record, refusal });
        }
      }),

    answerWithheld: (answer) =>
      change((changes) => {
        const withheld = changes.records.filter(isWithheld);
        const others = changes.records.filter((game) => !isWithheld(game));
        if (answer === "keep") for (const game of withheld) changes.put({ ...game, refusal: null });
        else if (withheld.length > 0) changes.keepOnly(others);
      }),

    adopt: (games, statsSince) =>
      change((changes) => {
        // A file's reset date must not take this player's other games out of the statistics.
        const inFile = new Set(games.map(({ id }) => id));
        const isHidden = ({ id, summary, startedAt }: SavedGame) =>
          summary.played && !inFile.has(id) && startedAt < (statsSince ?? 0);
        const hasAll = !fetching.peek() && missing.peek() === 0;
        if (hasAll && !changes.records.some(isHidden)) changes.takeResets(resetAt(statsSince));
        return games.filter(
          (game) =>
            takeImport(changes, { ...game, digest: digest(game.log) }) && game.summary.played,
        ).length;
      }),

    async makeKey(disconnect) {
      const { key } = await session.request<{ key: string }>("POST", "player/key/", { disconnect });
      await replica.transact((changes) => changes.set({ keyOffered: true, hasKey: true }));
      return key;
    },

    async join(key) {
      const { player } = await session.request<{ player: string }>("POST", "player/join/", { key });
      const joined = { player, keyOffered: true, hasKey: true, strayed: null };
      await replica.transact((changes) => {
        const { formerPlayers, player: left } = changes.meta;
        const former = [...formerPlayers, left ?? player].filter((each) => each !== player);
        changes.set({ ...joined, formerPlayers: former });
      });
      startAgain();
    },

    deleteEverything() {
      session.isDeleting = true;
      return deleteEverything().finally(() => {
        session.isDeleting = false;
      });
    },

    letGo: () => letGo(replica.meta.erasedAt),
  };
}
