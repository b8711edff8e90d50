import { Backoff } from "../core/backoff";
import type { Platform, ServerSocket } from "../core/platform";
import type { Push } from "./inbox";
import type { PlayerScope } from "./session";

/** A socket that lasted this long was sound, and its successor need not wait. */
const SOUND_MS = 10_000;
const LONGEST_WAIT_MS = 60_000;

interface Listeners {
  onPush(link: PlayerScope, push: Push): void;
  /** Pushes may have been missed, so the games should be compared. */
  onDoubt(): void;
}

/** The socket that brings other pages' moves. */
export class PushSocket {
  private socket: ServerSocket | null = null;
  private player: string | null = null;
  private cancelRest: (() => void) | null = null;
  private awaitsPong = false;
  private readonly backoff: Backoff;

  constructor(
    private readonly platform: Platform,
    private readonly listeners: Listeners,
  ) {
    this.backoff = new Backoff(LONGEST_WAIT_MS, platform.random);
  }

  /** Opens a socket for the link's player, unless one is open or it is too soon to try again. */
  connect(link: PlayerScope): void {
    if (this.player !== link.player) this.close();
    if (this.socket || this.cancelRest) return;
    const openedAt = this.platform.now();
    this.player = link.player;
    this.socket = this.platform.openSocket(
      (message) => this.hear(link, message as Push | { type: "ready" | "changed" } | null),
      () => this.rest(this.platform.now() - openedAt),
    );
  }

  /**
   * Drops a socket that has been silent since the last check: networks lose them unannounced.
   * True if there is no socket after that.
   */
  check(): boolean {
    if (this.awaitsPong) this.close();
    this.awaitsPong = this.socket !== null;
    this.socket?.send({ type: "ping" });
    return this.socket === null;
  }

  /** There is fresh reason to think that a socket would open, so the next need not wait. */
  hope(): void {
    this.cancelRest?.();
    this.cancelRest = null;
  }

  private close(): void {
    this.socket?.close();
    this.socket = null;
    this.awaitsPong = false;
  }

  private hear(link: PlayerScope, message: Push | { type: "ready" | "changed" } | null): void {
    this.awaitsPong = false;
    if (message?.type === "state" || message?.type === "finish") {
      this.listeners.onPush(link, message);
    } else if (message?.type === "ready" || message?.type === "changed") {
      this.listeners.onDoubt();
    }
  }

  private rest(lastedMs: number): void {
    this.close();
    if (lastedMs >= SOUND_MS) this.backoff.reset();
    this.cancelRest = this.platform.after(this.backoff.next(), () => {
      this.cancelRest = null;
      this.listeners.onDoubt();
    });
  }
}
