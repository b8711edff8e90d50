import { signal } from "@preact/signals";
import type { ChangeSet } from "../core/change-set";
import { ApiError, offlineError } from "../core/errors";
import type { SyncNotices } from "../core/notices";
import type { HttpMethod, Platform } from "../core/platform";
import type { Replica } from "../core/replica";
import { unsyncedGamesToKeep } from "./deletion";

/**
 * How long the server may stay silent in `Session.request`. That is enough for the slowest
 * requests, such as a join or a hard position for the solver. The sync loop uses the shorter
 * default.
 */
const SLOW_REQUEST_TIMEOUT_MS = 90_000;
/**
 * If the cookie is missing after this many attempts in a row, the browser is taken to refuse
 * cookies. One attempt is not enough, since cookies can be cleared at any moment.
 */
const MAX_COOKIE_ATTEMPTS = 2;
const NO_COOKIES = {
  status: 0,
  code: "no_cookies",
  detail: "This browser refuses cookies, so the server cannot tell whose games these are.",
};

/**
 * Requests and store transactions that are tied to one player. The server refuses the requests if
 * the cookie now belongs to another player, and the transactions do nothing if the store does. A
 * slow or frozen tab therefore cannot carry games across a deletion.
 */
export interface PlayerScope {
  readonly player: string;
  send<T>(method: HttpMethod, path: string, body?: unknown): Promise<T>;
  transact(change: (changes: ChangeSet) => void): Promise<void>;
}

/** The answer to `POST session/`. */
interface SessionResponse {
  readonly player: string;
  readonly secret: string;
  readonly is_new: boolean;
  /** The cookie works, but the secret that was sent was ended by a deletion or a disconnection. */
  readonly secret_ended?: string;
}

/** Whether the server has refused the session, which must then be opened again. */
export const isSessionError = (error: unknown): boolean =>
  error instanceof ApiError && (error.status === 403 || error.status === 410);

/** This browser's session with the server: which player it is, and what to do when that changes. */
export class Session {
  readonly disconnected = signal(false);
  readonly refusesCookies = signal(false);
  /** This tab is in the middle of asking for a deletion, and will itself report the outcome. */
  isDeleting = false;
  private attemptsWithoutCookie = 0;
  private isOpen = false;
  private opening: Promise<void> | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly replica: Replica,
    private readonly notices: SyncNotices,
  ) {
    platform.onWake(() => {
      this.refusesCookies.value = false;
    });
  }

  /** The store names no player but there is a cookie, so the server may hold games for it. */
  get hasUnidentifiedCookie(): boolean {
    const { player, needsFreshPlayer } = this.replica.meta;
    return player === null && !needsFreshPlayer && this.platform.hasCookies();
  }

  /** A scope for the player whose games the replica holds. Opens the session if need be. */
  async playerScope(): Promise<PlayerScope> {
    if (!this.isOpen || !this.replica.meta.player) await this.open();
    const { player } = this.replica.meta;
    if (!player) throw offlineError();
    return {
      player,
      send: (method, path, body) =>
        this.invalidateIfRefused(this.platform.send(method, path, { body, player })),
      transact: (change) =>
        this.replica.transact((changes) => {
          if (changes.meta.player === player) change(changes);
        }),
    };
  }

  /** A request on behalf of whoever has the cookie. */
  async request<T>(
    method: HttpMethod,
    path: string,
    body?: unknown,
    signal?: AbortSignal,
  ): Promise<T> {
    const send = () =>
      this.platform.send<T>(method, path, { body, signal, timeoutMs: SLOW_REQUEST_TIMEOUT_MS });
    if (method !== "GET" && !this.isOpen) await this.open();
    try {
      return await send();
    } catch (error) {
      if (!isSessionError(error)) throw error;
      await this.open();
      return send();
    }
  }

  /** The next request will first ask the server who this browser is. */
  invalidate(): void {
    this.isOpen = false;
  }

  private async invalidateIfRefused<T>(answer: Promise<T>): Promise<T> {
    try {
      return await answer;
    } catch (error) {
      if (isSessionError(error)) this.invalidate();
      throw error;
    }
  }

  /** Asks the server who this browser is. If that player is deleted, this copy is erased too. */
  open(): Promise<void> {
    this.opening ??= this.platform.tabs
      .withLock("session", () => this.requestSession())
      .finally(() => {
        this.opening = null;
      });
    return this.opening;
  }

  private checkCookies(): void {
    this.attemptsWithoutCookie = this.platform.hasCookies() ? 0 : this.attemptsWithoutCookie + 1;
    if (this.attemptsWithoutCookie === MAX_COOKIE_ATTEMPTS) this.notices.add("cookies");
    this.refusesCookies.value = this.attemptsWithoutCookie >= MAX_COOKIE_ATTEMPTS;
    if (this.attemptsWithoutCookie > 0) throw new ApiError(NO_COOKIES);
  }

  private async requestSession(): Promise<void> {
    // Without cookies, every attempt would create one more player on the server.
    if (this.refusesCookies.peek()) throw new ApiError(NO_COOKIES);
    await this.replica.refresh();
    const { erasedAt, needsFreshPlayer, player, secret, deleting } = this.replica.meta;
    const wasDeleting = this.isDeleting;
    try {
      const body = { secret, fresh: needsFreshPlayer };
      const response = await this.platform.send<SessionResponse>("POST", "session/", { body });
      this.checkCookies();
      // If the stored secret has ended, a tab that could not write to the store has started afresh
      // and left the old player's games in it. This is handled below, like a 410 from the server.
      const code = response.secret_ended;
      if (code) throw new ApiError({ status: 410, code, detail: "The stored session has ended." });
      const isStale = await this.replica.transact((changes) => {
        const { meta } = changes;
        const wasErased = meta.erasedAt !== erasedAt;
        const namesThirdPlayer =
          meta.player !== null && meta.player !== player && meta.player !== response.player;
        if (wasErased || namesThirdPlayer) return true;
        storeSession(changes, response);
        return false;
      });
      // Another tab has changed the store meanwhile, and its secret may lead to another player.
      if (isStale) return await this.requestSession();
      // The player still exists, so a deletion whose outcome was unknown did not happen.
      const hasDeletionFailed = deleting !== null && !wasDeleting && !this.isDeleting;
      if (hasDeletionFailed) {
        await this.replica.transact((changes) => changes.updateMeta({ deleting: null }));
        this.notices.add("deletion_failed");
      }
      this.isOpen = true;
      this.disconnected.value = false;
    } catch (error) {
      const wasEndedByServer = error instanceof ApiError && error.status === 410;
      if (!wasEndedByServer || needsFreshPlayer) throw error;
      if (error.code === "disconnected") {
        this.disconnected.value = true;
        throw error;
      }
      // The player was deleted, so this copy is erased and a session is opened for a new player.
      const notice = this.replica.meta.deleting ? "deletion_confirmed" : "deleted";
      if (await this.replica.erase(erasedAt, unsyncedGamesToKeep)) this.notices.add(notice);
      await this.requestSession();
    }
  }
}

/**
 * Stores who the server says this browser is, and notes if that has cut it off from its history.
 */
function storeSession(changes: ChangeSet, { player, secret, is_new }: SessionResponse): void {
  const { meta } = changes;
  changes.updateMeta({ player, secret, needsFreshPlayer: false });
  if (player === meta.player) return;
  // An earlier key does not lead to another player, so one is offered again.
  changes.updateMeta({ keyOffered: false, hasKey: false, awaitsFirstComparison: !is_new });
  if (!meta.player) return;
  const isOtherSession = is_new || (meta.secret !== null && secret !== meta.secret);
  const hadHistory =
    meta.keyOffered || changes.records.some((game) => game.confirmed && game.summary.played);
  const isBackupFromBeforeJoin = meta.formerPlayers.includes(player);
  if (isOtherSession || isBackupFromBeforeJoin) {
    // The earlier player is out of reach. A question is raised only if there was a history to lose.
    changes.updateMeta({ formerPlayers: [], strayed: hadHistory ? "untold" : meta.strayed });
  } else {
    // The session is intact, but another browser has entered a key, which merged the old player
    // into this one.
    changes.updateMeta({ formerPlayers: [...meta.formerPlayers, meta.player] });
  }
}
