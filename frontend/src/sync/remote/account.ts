import { ApiError } from "../core/errors";
import type { SyncNotices } from "../core/notices";
import type { Replica } from "../core/replica";
import type { SyncControls } from "../library";
import { isUnknownToServer } from "./deletion";
import type { Session } from "./session";
import type { Syncer } from "./syncer";

const UNANSWERED = {
  status: 0,
  code: "unanswered",
  detail:
    "No answer came, so it is not known whether anything was deleted. This browser will find out when the server is back in reach.",
};

/** The player's key, and joining, leaving and deleting. `SyncControls` describes each. */
export class Account {
  constructor(
    private readonly replica: Replica,
    private readonly session: Session,
    private readonly syncer: Syncer,
    private readonly notices: SyncNotices,
  ) {}

  async makeKey(disconnect: boolean): Promise<string> {
    const { key } = await this.session.request<{ key: string }>("POST", "player/key/", {
      disconnect,
    });
    await this.replica.transact((changes) =>
      changes.updateMeta({ keyOffered: true, hasKey: true }),
    );
    return key;
  }

  async join(key: string): Promise<void> {
    const { player } = await this.session.request<{ player: string }>("POST", "player/join/", {
      key,
    });
    const joined = { player, keyOffered: true, hasKey: true, strayed: null };
    await this.replica.transact((changes) => {
      const { formerPlayers, player: previous } = changes.meta;
      const former = [...formerPlayers, previous ?? player].filter((each) => each !== player);
      changes.updateMeta({ ...joined, formerPlayers: former, awaitsFirstComparison: true });
    });
    this.restartSync();
  }

  /** Erases nothing if the store has been erased again since `erasedAt`. */
  async startAfresh(erasedAt = this.replica.meta.erasedAt): Promise<void> {
    await this.replica.erase(erasedAt);
    this.session.disconnected.value = false;
    this.restartSync();
  }

  deleteEverything(): ReturnType<SyncControls["deleteEverything"]> {
    this.session.isDeleting = true;
    return this.delete().finally(() => {
      this.session.isDeleting = false;
    });
  }

  private async delete(): ReturnType<SyncControls["deleteEverything"]> {
    // If this fails, it is certain that nothing was deleted.
    await this.session.open();
    const { erasedAt, strayed: sessionLoss } = await this.replica.transact((changes) => {
      changes.updateMeta({
        deleting: changes.records.filter(isUnknownToServer).map(({ id }) => id),
      });
      return changes.meta;
    });
    try {
      await this.session.request("DELETE", "player/");
    } catch (error) {
      // The answer may have been lost. Opening the session shows whether the player still exists,
      // and erases this browser's copy if not.
      const isOutcomeKnown = await this.session.open().then(
        () => true,
        () => false,
      );
      if (isOutcomeKnown)
        await this.replica.transact((changes) => changes.updateMeta({ deleting: null }));
      this.restartSync();
      const wasErased = this.replica.meta.erasedAt !== erasedAt;
      if (!wasErased) throw isOutcomeKnown ? error : new ApiError(UNANSWERED);
    }
    await this.startAfresh(erasedAt);
    this.notices.dismiss("deletion_confirmed");
    return sessionLoss ? "this copy" : "everything";
  }

  private restartSync(): void {
    this.session.invalidate();
    this.syncer.restart();
  }
}
