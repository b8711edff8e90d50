import { Backoff } from "../core/backoff";
import type { Platform, ServerSocket } from "../core/platform";
import type { GamePush } from "./inbox";
import type { PlayerScope } from "./session";

/**
 * If a socket stayed open this long, the delay before reconnecting starts again from its shortest.
 */
const STABLE_CONNECTION_MS = 10_000;
const MAX_RECONNECT_DELAY_MS = 60_000;

type SocketMessage = GamePush | { readonly type: "ready" | "changed" | "pong" };

interface Listeners {
  onPush(scope: PlayerScope, push: GamePush): void;
  /** Pushes may have been missed, so the games should be compared. */
  onMayHaveMissed(): void;
}

/** The WebSocket on which the server pushes the moves of the player's other tabs and devices. */
export class PushSocket {
  private socket: ServerSocket | null = null;
  private player: string | null = null;
  private cancelReconnectDelay: (() => void) | null = null;
  private awaitsPong = false;
  private readonly backoff: Backoff;

  constructor(
    private readonly platform: Platform,
    private readonly listeners: Listeners,
  ) {
    this.backoff = new Backoff(MAX_RECONNECT_DELAY_MS, platform.random);
  }

  /** Opens a socket for the scope's player, unless one is open or it is too soon to try again. */
  connect(scope: PlayerScope): void {
    if (this.player !== scope.player) this.close();
    if (this.socket || this.cancelReconnectDelay) return;
    const openedAt = this.platform.now();
    this.player = scope.player;
    this.socket = this.platform.openSocket(
      (message) => this.onMessage(scope, message as SocketMessage | null),
      () => this.scheduleReconnect(this.platform.now() - openedAt),
    );
  }

  /**
   * Pings the server, or closes a socket that has been silent since the last ping, because networks
   * drop connections without notice. Returns whether there is still a socket.
   */
  ping(): boolean {
    if (this.awaitsPong) this.close();
    this.awaitsPong = this.socket !== null;
    this.socket?.send({ type: "ping" });
    return this.socket !== null;
  }

  /** Lets the next `connect` go ahead at once, such as when the network has come back. */
  skipReconnectDelay(): void {
    this.cancelReconnectDelay?.();
    this.cancelReconnectDelay = null;
  }

  private close(): void {
    this.socket?.close();
    this.socket = null;
    this.awaitsPong = false;
  }

  private onMessage(scope: PlayerScope, message: SocketMessage | null): void {
    this.awaitsPong = false;
    if (message?.type === "state" || message?.type === "finish") {
      this.listeners.onPush(scope, message);
    } else if (message?.type === "ready" || message?.type === "changed") {
      this.listeners.onMayHaveMissed();
    }
  }

  private scheduleReconnect(lastedMs: number): void {
    this.close();
    if (lastedMs >= STABLE_CONNECTION_MS) this.backoff.reset();
    this.cancelReconnectDelay = this.platform.after(this.backoff.next(), () => {
      this.cancelReconnectDelay = null;
      this.listeners.onMayHaveMissed();
    });
  }
}
