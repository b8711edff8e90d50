import { signal } from "@preact/signals";
import { Backoff } from "../core/backoff";
import { ApiError, isTemporary } from "../core/errors";
import type { SyncNotices } from "../core/notices";
import type { Platform } from "../core/platform";
import type { Replica } from "../core/replica";
import { areSameResets } from "../core/resets";
import { isoTime } from "../core/wire";
import { Comparison } from "./comparison";
import { Inbox, type Push } from "./inbox";
import { MoveThrottle } from "./move-throttle";
import { Outbox } from "./outbox";
import { PushSocket } from "./push-socket";
import { endsSession, type PlayerScope, type Session } from "./session";

const HEARTBEAT_MS = 60_000;
/** The share of heartbeats that compare while the server sets a pace. */
const PACED_COMPARISONS = 0.2;
const LONGEST_WAIT_MS = 16_000;
/** How long a tab leaves another to send its own moves. */
const COURTESY_MS = 2000;

/** Why nothing is being sent, and when the server has said that it may be. */
interface PauseReason {
  readonly kind: "offline" | "told to wait";
  readonly until: number | null;
}

/** Keeps the store and the server in step, one request at a time. */
export class Syncer {
  readonly pauseReason = signal<PauseReason | null>(null);
  readonly inbox: Inbox;
  readonly outbox: Outbox;
  readonly comparison: Comparison;
  readonly firstContact: Promise<void>;

  private readonly live: PushSocket;
  private readonly backoff: Backoff;
  private readonly pace: MoveThrottle;
  /** Work that a player is waiting for, which goes before the rest. */
  private readonly errands: ((link: PlayerScope) => Promise<void>)[] = [];
  private contacted!: () => void;
  private running = false;
  private pause: { readonly error: unknown; readonly cancel: () => void } | null = null;
  private cancelCourtesy = () => {};

  constructor(
    private readonly platform: Platform,
    private readonly replica: Replica,
    private readonly session: Session,
    notices: SyncNotices,
  ) {
    this.firstContact = new Promise((resolve) => {
      this.contacted = resolve;
    });
    this.inbox = new Inbox(replica, platform.now);
    this.outbox = new Outbox(replica, this.inbox, notices, platform.now);
    this.comparison = new Comparison(replica, this.inbox, platform.now);
    this.backoff = new Backoff(LONGEST_WAIT_MS, platform.random);
    this.pace = new MoveThrottle(platform, replica, () => void this.run());
    this.live = new PushSocket(platform, {
      onPush: (link, push) => void this.takePush(link, push),
      onDoubt: () => this.doubt(),
    });
  }

  start(): void {
    this.replica.onStored = (by) => (by === "this tab" ? this.scheduleSend() : this.nudgeSoon());
    this.platform.onWake(() => {
      void this.replica.recoverJournal().then(() => this.scheduleSend());
      this.restart();
    });
    this.beat();
    this.scheduleSend();
  }

  /** There may be something to send. */
  scheduleSend(): void {
    // One game that the server chokes on must not hold up the moves of another.
    if (this.pause?.error instanceof ApiError && this.pause.error.status === 500) this.resume();
    else void this.run();
  }

  /** Compares at once, cutting short any wait but one that the server asked for. */
  restart(): void {
    this.comparison.doubt();
    this.live.hope();
    if (retryAfter(this.pause?.error) === 0) this.resume();
  }

  /** Runs `errand` between two requests. Rejects if the server is out of reach. */
  sendPriorityRequest(errand: (link: PlayerScope) => Promise<void>): Promise<void> {
    if (this.pause) return Promise.reject(this.pause.error);
    return new Promise((resolve, reject) => {
      this.errands.push((link) => errand(link).then(resolve, reject));
      void this.run();
    });
  }

  private doubt(): void {
    this.comparison.doubt();
    void this.run();
  }

  private nudgeSoon(): void {
    this.cancelCourtesy();
    this.cancelCourtesy = this.platform.after(COURTESY_MS, () => void this.run());
  }

  private beat(): void {
    this.platform.after(HEARTBEAT_MS, () => {
      if (this.platform.isVisible()) {
        const isLost = this.live.check();
        const spares =
          this.platform.askedPaceMs() > 0 && this.platform.random() >= PACED_COMPARISONS;
        if (isLost || !spares) this.doubt();
      }
      this.beat();
    });
  }

  private async takePush(link: PlayerScope, push: Push): Promise<void> {
    await link.store((changes) => this.inbox.takePush(changes, push));
    if (this.inbox.wanted.size > 0) void this.run();
    else this.nudgeSoon();
  }

  private resume(): void {
    this.pause?.cancel();
    this.pause = null;
    void this.run();
  }

  private hasWork(): boolean {
    if (this.comparison.isDue || this.hasResetsToSend()) return true;
    return (
      this.errands.length + this.inbox.wanted.size > 0 || this.pace.isDue(this.outbox.waiting())
    );
  }

  private async run(): Promise<void> {
    if (this.running || this.pause) return;
    this.running = true;
    try {
      while (this.hasWork()) {
        await this.platform.tabs.withLock("sync", () => this.step());
        this.backoff.reset();
        this.pauseReason.value = null;
        this.contacted();
      }
    } catch (error) {
      this.wait(error);
    } finally {
      this.running = false;
    }
  }

  /** What the player has just done goes first, and then one portion of whatever is to come. */
  private async step(): Promise<void> {
    await this.replica.refresh();
    const link = await this.session.link();
    await this.errands.shift()?.(link);
    try {
      await this.outbox.sendSome(link);
    } catch (error) {
      // A game that the server will not take must not keep the others from arriving.
      if (error instanceof ApiError && isAboutOneGame(error)) await this.receiveSome(link);
      throw error;
    }
    await this.sendResets(link);
    await this.receiveSome(link);
  }

  private async receiveSome(link: PlayerScope): Promise<void> {
    if (this.comparison.isDue) {
      await this.comparison.step(link);
      this.live.connect(link);
    }
    if (this.inbox.wanted.size > 0) await this.inbox.fetchSome(link);
  }

  private hasResetsToSend(): boolean {
    return !this.replica.meta.statsSinceSent && !this.outbox.awaitsConsent;
  }

  private async sendResets(link: PlayerScope): Promise<void> {
    if (!this.hasResetsToSend()) return;
    const { resets } = this.replica.meta;
    const body = { resets: resets.map(({ since, undone }) => ({ since: isoTime(since), undone })) };
    await link.send("POST", "stats/resets/", body).catch((error) => {
      // After a refusal, the next comparison has them sent again.
      if (!(error instanceof ApiError) || isTemporary(error)) throw error;
    });
    await link.store((changes) => {
      if (areSameResets(changes.meta.resets, resets)) changes.updateMeta({ statsSinceSent: true });
    });
  }

  private wait(error: unknown): void {
    if (!(error instanceof ApiError)) console.error(error);
    // The server may have been restored from a backup while it was out of reach.
    this.comparison.doubt();
    const needsOnlyGreeting = endsSession(error) && this.backoff.failures === 0;
    const delay = Math.max(this.backoff.next(), retryAfter(error));
    const cancel = this.platform.after(needsOnlyGreeting ? 0 : delay, () => this.resume());
    this.pause = { error, cancel };
    if (needsOnlyGreeting) return;
    this.pauseReason.value = {
      kind: error instanceof ApiError && error.status === 429 ? "told to wait" : "offline",
      until: retryAfter(error) ? this.platform.now() + delay : null,
    };
    this.contacted();
  }
}

const isAboutOneGame = (error: ApiError): boolean =>
  !isTemporary(error) || error.status === 500 || error.code === "rate_limited";

const retryAfter = (error: unknown): number => (error instanceof ApiError ? error.retryAfterMs : 0);
