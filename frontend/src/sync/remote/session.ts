import { signal } from "@preact/signals";
import type { ChangeSet } from "../core/change-set";
import { ApiError, offlineError } from "../core/errors";
import type { SyncNotices } from "../core/notices";
import type { HttpMethod, Platform } from "../core/platform";
import type { Replica } from "../core/replica";
import { sparedIn } from "./deletion";

const PATIENT_MS = 90_000;
/** Once may be chance: cookies can be cleared at any moment. */
const COOKIE_TRIES = 2;
const NO_COOKIES = {
  status: 0,
  code: "no_cookies",
  detail: "This browser refuses cookies, so the server cannot tell whose games these are.",
};

/**
 * The way to the server for one player. The server refuses its requests once the cookie is
 * another's, and the store its answers, so a slow or frozen tab cannot carry games across a deletion.
 */
export interface PlayerScope {
  readonly player: string;
  send<T>(method: HttpMethod, path: string, body?: unknown): Promise<T>;
  store(change: (changes: ChangeSet) => void): Promise<void>;
}

interface Welcome {
  readonly player: string;
  readonly secret: string;
  readonly is_new: boolean;
}

export const endsSession = (error: unknown): boolean =>
  error instanceof ApiError && (error.status === 403 || error.status === 410);

export class Session {
  readonly disconnected = signal(false);
  readonly refusesCookies = signal(false);
  /** This tab is in the middle of asking for a deletion, and will itself report the outcome. */
  isDeleting = false;
  private cookiesRefused = 0;
  private greeted = false;
  private greeting: Promise<void> | null = null;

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

  /** A link for the player whose games the replica holds. */
  async link(): Promise<PlayerScope> {
    if (!this.greeted || !this.replica.meta.player) await this.greet();
    const { player } = this.replica.meta;
    if (!player) throw offlineError();
    return {
      player,
      send: (method, path, body) => this.watch(this.platform.send(method, path, { body, player })),
      store: (change) =>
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
    const send = () => this.platform.send<T>(method, path, { body, signal, timeoutMs: PATIENT_MS });
    if (method !== "GET" && !this.greeted) await this.greet();
    try {
      return await send();
    } catch (error) {
      if (!endsSession(error)) throw error;
      await this.greet();
      return send();
    }
  }

  /** The next request will first ask the server who this browser is. */
  end(): void {
    this.greeted = false;
  }

  private async watch<T>(answer: Promise<T>): Promise<T> {
    try {
      return await answer;
    } catch (error) {
      if (endsSession(error)) this.end();
      throw error;
    }
  }

  /** Asks the server who this browser is. If that player is deleted, this copy is erased too. */
  greet(): Promise<void> {
    this.greeting ??= this.platform.tabs
      .withLock("session", () => this.open())
      .finally(() => {
        this.greeting = null;
      });
    return this.greeting;
  }

  private checkCookies(): void {
    this.cookiesRefused = this.platform.hasCookies() ? 0 : this.cookiesRefused + 1;
    if (this.cookiesRefused === COOKIE_TRIES) this.notices.add("cookies");
    this.refusesCookies.value = this.cookiesRefused >= COOKIE_TRIES;
    if (this.cookiesRefused > 0) throw new ApiError(NO_COOKIES);
  }

  private async open(): Promise<void> {
    // Without cookies, every greeting would leave the server one more player.
    if (this.refusesCookies.peek()) throw new ApiError(NO_COOKIES);
    await this.replica.refresh();
    const { erasedAt, needsFreshPlayer, player, secret, deleting } = this.replica.meta;
    const wasDeleting = this.isDeleting;
    try {
      const body = { secret, fresh: needsFreshPlayer };
      const welcome = await this.platform.send<Welcome>("POST", "session/", { body });
      this.checkCookies();
      const isStale = await this.replica.transact((changes) => {
        const { meta } = changes;
        const isOvertaken = meta.player !== player && meta.player !== welcome.player;
        if (meta.erasedAt !== erasedAt || (meta.player && isOvertaken)) return true;
        takeWelcome(changes, welcome);
        return false;
      });
      // Another tab has heard otherwise meanwhile, and its secret may lead to another player.
      if (isStale) return await this.open();
      if (deleting && !wasDeleting && !this.isDeleting) {
        await this.replica.transact((changes) => changes.updateMeta({ deleting: null }));
        this.notices.add("deletion_failed");
      }
      this.greeted = true;
      this.disconnected.value = false;
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 410 || needsFreshPlayer) throw error;
      if (error.code === "disconnected") {
        this.disconnected.value = true;
        throw error;
      }
      const notice = this.replica.meta.deleting ? "deletion_confirmed" : "deleted";
      if (await this.replica.erase(erasedAt, sparedIn)) this.notices.add(notice);
      await this.open();
    }
  }
}

function takeWelcome(changes: ChangeSet, { player, secret, is_new }: Welcome): void {
  const { meta } = changes;
  changes.updateMeta({ player, secret, needsFreshPlayer: false });
  if (player === meta.player) return;
  // An earlier key does not lead to another player, so one is offered again.
  changes.updateMeta({ keyOffered: false, hasKey: false, awaitsFirstComparison: !is_new });
  if (!meta.player) return;
  const isOtherSession = is_new || (meta.secret !== null && secret !== meta.secret);
  const hadHistory =
    meta.keyOffered || changes.records.some((game) => game.confirmed && game.summary.played);
  if (isOtherSession || meta.formerPlayers.includes(player)) {
    changes.updateMeta({ formerPlayers: [], strayed: hadHistory ? "untold" : meta.strayed });
  } else {
    // The session has only moved: another of its player's browsers has joined a key.
    changes.updateMeta({ formerPlayers: [...meta.formerPlayers, meta.player] });
  }
}
