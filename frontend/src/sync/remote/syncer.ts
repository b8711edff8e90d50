import { signal } from "@preact/signals";
import { Backoff } from "../core/backoff";
import { ApiError, isTemporary } from "../core/errors";
import type { SyncNotices } from "../core/notices";
import type { Platform } from "../core/platform";
import type { Replica } from "../core/replica";
import { areSameResets } from "../core/resets";
import { isoTime } from "../core/wire";
import { Comparison } from "./comparison";
import { type GamePush, Inbox } from "./inbox";
import { MoveThrottle } from "./move-throttle";
import { Outbox } from "./outbox";
import { PushSocket } from "./push-socket";
import { isSessionError, type PlayerScope, type Session } from "./session";

/** How often a visible page pings its socket and compares its games with the server's. */
const HEARTBEAT_MS = 60_000;
/** The fraction of heartbeats that still compare while the server is busy and has set a pace. */
const PACED_COMPARISON_RATE = 0.2;
const MAX_RETRY_DELAY_MS = 16_000;
/** When another tab stores a change, this tab leaves it this long to send the change itself. */
const OTHER_TAB_DELAY_MS = 2000;

/** Why syncing is paused. */
interface PauseReason {
  readonly kind: "offline" | "rate limited";
  /** When it will resume, if the server has named a time. */
  readonly until: number | null;
}

/**
 * The sync loop. It sends pending entries, compares with the server and downloads what differs, one
 * request at a time. After a failed request it pauses, for longer each time.
 */
export class Syncer {
  readonly pauseReason = signal<PauseReason | null>(null);
  readonly inbox: Inbox;
  readonly outbox: Outbox;
  readonly comparison: Comparison;
  /** Resolves once the first round of requests has finished or failed. */
  readonly firstContact: Promise<void>;

  private readonly socket: PushSocket;
  private readonly backoff: Backoff;
  private readonly throttle: MoveThrottle;
  /** Requests that the player is waiting for. They go before all others. */
  private readonly priorityRequests: ((scope: PlayerScope) => Promise<void>)[] = [];
  private resolveFirstContact!: () => void;
  private isRunning = false;
  private pause: { readonly error: unknown; readonly cancel: () => void } | null = null;
  private cancelLaterSend = () => {};

  constructor(
    private readonly platform: Platform,
    private readonly replica: Replica,
    private readonly session: Session,
    notices: SyncNotices,
  ) {
    this.firstContact = new Promise((resolve) => {
      this.resolveFirstContact = resolve;
    });
    this.inbox = new Inbox(replica, platform.now);
    this.outbox = new Outbox(replica, this.inbox, notices, platform.now);
    this.comparison = new Comparison(replica, this.inbox, platform.now);
    this.backoff = new Backoff(MAX_RETRY_DELAY_MS, platform.random);
    this.throttle = new MoveThrottle(platform, replica, () => void this.run());
    this.socket = new PushSocket(platform, {
      onPush: (scope, push) => void this.applyPush(scope, push),
      onMayHaveMissed: () => this.scheduleCompare(),
    });
  }

  start(): void {
    this.replica.onStored = (by) =>
      by === "this tab" ? this.scheduleSend() : this.scheduleSendLater();
    this.platform.onWake(() => {
      void this.replica.recoverJournal().then(() => this.scheduleSend());
      this.restart();
    });
    this.scheduleHeartbeat();
    this.scheduleSend();
  }

  /** Sends whatever is pending, as soon as no other request or pause is in the way. */
  scheduleSend(): void {
    // A game that makes the server fail must not hold up the moves of another game.
    const error = this.pause?.error;
    const isPausedByOneGame = error instanceof ApiError && error.status === 500;
    if (isPausedByOneGame) this.resume();
    else void this.run();
  }

  /** Compares and reconnects at once. It ends any pause, unless the server asked for that pause. */
  restart(): void {
    this.comparison.markStale();
    this.socket.skipReconnectDelay();
    if (retryAfterMsOf(this.pause?.error) === 0) this.resume();
  }

  /**
   * Runs `request` as soon as the current one has finished. Rejects if the server is out of reach.
   */
  sendPriorityRequest(request: (scope: PlayerScope) => Promise<void>): Promise<void> {
    if (this.pause) return Promise.reject(this.pause.error);
    return new Promise((resolve, reject) => {
      this.priorityRequests.push((scope) => request(scope).then(resolve, reject));
      void this.run();
    });
  }

  private scheduleCompare(): void {
    this.comparison.markStale();
    void this.run();
  }

  private scheduleSendLater(): void {
    this.cancelLaterSend();
    this.cancelLaterSend = this.platform.after(OTHER_TAB_DELAY_MS, () => void this.run());
  }

  private scheduleHeartbeat(): void {
    this.platform.after(HEARTBEAT_MS, () => {
      if (this.platform.isVisible()) {
        const isConnected = this.socket.ping();
        const isServerBusy = this.platform.askedPaceMs() > 0;
        const maySkip = isServerBusy && this.platform.random() >= PACED_COMPARISON_RATE;
        if (!isConnected || !maySkip) this.scheduleCompare();
      }
      this.scheduleHeartbeat();
    });
  }

  private async applyPush(scope: PlayerScope, push: GamePush): Promise<void> {
    await scope.transact((changes) => this.inbox.applyPush(changes, push));
    if (this.inbox.toFetch.size > 0) void this.run();
    else this.scheduleSendLater();
  }

  private resume(): void {
    this.pause?.cancel();
    this.pause = null;
    void this.run();
  }

  private hasWork(): boolean {
    return (
      this.comparison.isDue ||
      this.hasResetsToSend() ||
      this.priorityRequests.length > 0 ||
      this.inbox.toFetch.size > 0 ||
      this.throttle.isDue(this.outbox.pendingGames())
    );
  }

  private async run(): Promise<void> {
    if (this.isRunning || this.pause) return;
    this.isRunning = true;
    try {
      while (this.hasWork()) {
        await this.platform.tabs.withLock("sync", () => this.step());
        this.backoff.reset();
        this.pauseReason.value = null;
        this.resolveFirstContact();
      }
    } catch (error) {
      this.pauseAfter(error);
    } finally {
      this.isRunning = false;
    }
  }

  /** Sends first, so that the player's latest move never waits behind a download. */
  private async step(): Promise<void> {
    await this.replica.refresh();
    const scope = await this.session.playerScope();
    await this.priorityRequests.shift()?.(scope);
    try {
      await this.outbox.sendNext(scope);
    } catch (error) {
      // A game that the server does not accept must not keep the others from arriving.
      if (error instanceof ApiError && mayAffectOnlyUploads(error)) await this.receiveNext(scope);
      throw error;
    }
    await this.sendResets(scope);
    await this.receiveNext(scope);
  }

  private async receiveNext(scope: PlayerScope): Promise<void> {
    if (this.comparison.isDue) {
      await this.comparison.step(scope);
      this.socket.connect(scope);
    }
    if (this.inbox.toFetch.size > 0) await this.inbox.fetchNext(scope);
  }

  private hasResetsToSend(): boolean {
    return !this.replica.meta.statsSinceSent && !this.outbox.awaitsConsent;
  }

  private async sendResets(scope: PlayerScope): Promise<void> {
    if (!this.hasResetsToSend()) return;
    const { resets } = this.replica.meta;
    const body = { resets: resets.map(({ since, undone }) => ({ since: isoTime(since), undone })) };
    await scope.send("POST", "stats/resets/", body).catch((error) => {
      // After a refusal, the next comparison marks them as pending again.
      if (!(error instanceof ApiError) || isTemporary(error)) throw error;
    });
    await scope.transact((changes) => {
      if (areSameResets(changes.meta.resets, resets)) changes.updateMeta({ statsSinceSent: true });
    });
  }

  private pauseAfter(error: unknown): void {
    if (!(error instanceof ApiError)) console.error(error);
    // The server may have been restored from a backup while it was out of reach.
    this.comparison.markStale();
    // An expired session is renewed at once, and the player need not see a pause for that.
    const onlyNeedsNewSession = isSessionError(error) && this.backoff.failures === 0;
    const delay = Math.max(this.backoff.next(), retryAfterMsOf(error));
    const cancel = this.platform.after(onlyNeedsNewSession ? 0 : delay, () => this.resume());
    this.pause = { error, cancel };
    if (onlyNeedsNewSession) return;
    this.pauseReason.value = {
      kind: error instanceof ApiError && error.status === 429 ? "rate limited" : "offline",
      until: retryAfterMsOf(error) ? this.platform.now() + delay : null,
    };
    this.resolveFirstContact();
  }
}

/** Whether downloads may still work after an upload has failed with this error. */
const mayAffectOnlyUploads = (error: ApiError): boolean =>
  !isTemporary(error) || error.status === 500 || error.code === "rate_limited";

const retryAfterMsOf = (error: unknown): number =>
  error instanceof ApiError ? error.retryAfterMs : 0;
