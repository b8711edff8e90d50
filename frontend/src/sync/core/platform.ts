/**
 * All that the sync code needs from a browser: storage, other tabs, the network and the clock.
 * ../browser implements it for real, and the simulation in the tests supplies its own.
 */
import type { ReadonlySignal } from "@preact/signals";
import type { GameDraft, GameRecord, Metadata } from "./record";

export interface Platform {
  readonly store: GameStore;
  readonly journal: Journal;
  readonly tabs: OtherTabs;

  /** Sends a request to a path under /api/v1/. Rejects with an `ApiError`. */
  send<T>(method: HttpMethod, path: string, options?: SendOptions): Promise<T>;
  /** For how long the server has lately asked pages to gather moves before sending them, or 0. */
  askedPaceMs(): number;
  openSocket(onMessage: (message: unknown) => void, onClose: () => void): ServerSocket;
  /** Whether the browser holds the cookies that opening a session sets. */
  hasCookies(): boolean;

  /** Removes what the page keeps about the player outside the store and the journal. */
  clearPlayerData(): void;
  /** Calls `listener` when the page comes back into view, or the network comes or goes. */
  onWake(listener: () => void): void;
  /** Calls `listener` when the page is hidden or closed. */
  onLeave(listener: () => void): void;
  isVisible(): boolean;
  now(): number;
  /** Like `setTimeout`. Returns a function that cancels the call. */
  after(ms: number, call: () => void): () => void;
  random(): number;
  uuid(): string;
}

export type HttpMethod = "GET" | "POST" | "DELETE";

export interface SendOptions {
  readonly body?: unknown;
  /** The server refuses the request if the cookie belongs to any other player. */
  readonly player?: string;
  /** How long the server may stay silent before the request fails. It does not limit the total. */
  readonly timeoutMs?: number;
  /** The browser finishes sending the request even if the page closes. */
  readonly keepalive?: boolean;
  /** Cancels the request. */
  readonly signal?: AbortSignal;
}

export interface ServerSocket {
  send(message: unknown): void;
  /** No listener is called after this. */
  close(): void;
}

/** What has been written to the store since a tab last read it. */
export interface StoreUpdate {
  readonly meta: Metadata;
  readonly records: readonly GameRecord[];
  /** `records` holds every stored game, and replaces what the tab knew. */
  readonly isComplete: boolean;
  /** A value failed its checks, and has been moved to the `unreadable` object store. */
  readonly foundUnreadable: boolean;
}

export interface StoreWrite {
  readonly meta: Metadata;
  readonly records: readonly GameRecord[];
  /** Empty the store first. */
  readonly erase: boolean;
}

/** The database that all of a browser's tabs share. */
export interface GameStore {
  /**
   * In one transaction, reads what is newer than `known` (everything, if that is null) and writes
   * what `prepareWrite` returns. A failed transaction may be retried, calling `prepareWrite` again.
   */
  transact(
    known: Metadata | null,
    prepareWrite: (update: StoreUpdate) => StoreWrite | null,
  ): Promise<void>;
  /** A later release has upgraded the database under this page, so every transaction will fail. */
  readonly isOutdated: ReadonlySignal<boolean>;
}

/** Synchronous storage for drafts, in case the page closes before the store has committed them. */
export interface Journal {
  read(): GameDraft[];
  /** Replaces the same writer's earlier draft of the game. False if the browser refused it. */
  write(draft: GameDraft): boolean;
  /** Does nothing if a later draft has taken its place. */
  remove(draft: GameDraft): void;
}

/** Tells the other tabs that the sender has written to the store. */
export interface TabMessage {
  readonly erasedAt: number;
}

/** Messages and locks between tabs. They only save time: nothing is lost or doubled if they fail. */
export interface OtherTabs {
  post(message: TabMessage): void;
  listen(listener: (message: TabMessage) => void): void;
  /** Keeps two tabs from making the same requests at once, where the browser has locks. */
  withLock<T>(name: string, work: () => Promise<T>): Promise<T>;
}
