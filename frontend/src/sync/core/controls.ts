import { computed } from "@preact/signals";
import { digest } from "../../engine";
import type { SavedGame, SyncControls, SyncState } from "../library";
import { freeId, takeChoice, takeImport } from "./merge";
import type { Notices } from "./notices";
import type { Replica } from "./replica";
import type { Session } from "./session";
import type { Syncer } from "./syncer";

export interface Parts {
  readonly replica: Replica;
  readonly session: Session;
  readonly syncer: Syncer;
  readonly notices: Notices;
}

export function createControls({ replica, session, syncer, notices }: Parts): SyncControls {
  const stored = <T>(read: () => T) =>
    computed(() => {
      replica.recordsChanged.value;
      return read();
    });
  const held = stored(() => [...replica.records.values()]);
  const unsent = stored(() => syncer.outbox.waiting().length);

  const state = computed((): SyncState => {
    const asks = held.value.some((game) => game.rivals.length || game.refusal?.accepted === false);
    if (asks || session.disconnected.value || session.refusesCookies.value) return "attention";
    if (syncer.offline.value) return replica.durable ? "offline" : "attention";
    replica.gamesChanged.value;
    return unsent.value > 0 || replica.hasDrafts ? "saving" : "saved";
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

  return {
    state,
    held,
    unsent,
    notices: notices.list,
    disconnected: session.disconnected,
    keyOffered: stored(() => replica.meta.keyOffered),
    dismiss: (notice) => notices.dismiss(notice),
    markKeyOffered: () => change((changes) => changes.set({ keyOffered: true })),
    choose: (id, rival, keep) =>
      change((changes) => changes.update(id, (record) => takeChoice(record, rival, keep))),

    answerRefusals: (answer) =>
      change((changes) => {
        for (const { id, refusal } of replica.records.values()) {
          if (!refusal) continue;
          const answered = answer === "retry" ? null : { ...refusal, accepted: true };
          changes.update(id, (record) => ({ ...record, refusal: answered }));
        }
      }),

    adopt: (games, statsSince) =>
      change((changes) => {
        // A file's reset date must not take this player's other games out of the statistics.
        const inFile = new Set(games.map(({ id }) => id));
        const isHidden = ({ id, summary, startedAt }: SavedGame) =>
          summary.played && !inFile.has(id) && startedAt < (statsSince ?? 0);
        if (![...replica.records.values()].some(isHidden)) changes.raiseStatsSince(statsSince);
        return games.filter((game) => {
          const copy = { ...game, digest: digest(game.log) };
          const id = freeId(copy, (taken) => changes.get(taken));
          return changes.put(takeImport(changes.get(id), { ...copy, id })) && game.summary.played;
        }).length;
      }),

    async join(key) {
      const { player } = await session.request<{ player: string }>("POST", "player/join/", { key });
      await replica.transact((changes) => changes.set({ player, keyOffered: true }));
      startAgain();
    },

    async deleteEverything() {
      await replica.refresh();
      const { erasedAt } = replica.meta;
      await session.request("DELETE", "player/");
      await letGo(erasedAt);
      notices.dismiss("deleted");
    },

    letGo: () => letGo(replica.meta.erasedAt),
  };
}
