import type { GameDraft, GameRecord, Metadata } from "./record";

/** All that saving needs of a browser. The simulation supplies its own. */
export interface Platform {
  readonly store: GameStore;
  readonly journal: Journal;
  readonly tabs: OtherTabs;
  /** Calls `listener` when the page comes back into view, or the network comes or goes. */
  onWake(listener: () => void): void;
  /** Calls `listener` when the page is hidden or closed. */
  onLeave(listener: () => void): void;
  isVisible(): boolean;
  now(): number;
  /** Returns a function that cancels the call. */
  after(ms: number, call: () => void): () => void;
  random(): number;
  uuid(): string;
}

/** What syncing needs besides. */
export interface OnlinePlatform extends Platform {
  /** Sends a request to a path under /api/v1/. Rejects with an `ApiError`. */
  send<T>(method: HttpMethod, path: string, options?: SendOptions): Promise<T>;
  /** For how long the server has lately asked pages to gather their moves, or 0. */
  askedPaceMs(): number;
  openSocket(onMessage: (message: unknown) => void, onClose: () => void): ServerSocket;
  /** Whether the browser holds the cookies that opening a session sets. */
  hasCookies(): boolean;
}

export type HttpMethod = "GET" | "POST" | "DELETE";

export interface SendOptions {
  readonly body?: unknown;
  /** The server refuses the request if the cookie belongs to anybody else. */
  readonly player?: string;
  readonly timeoutMs?: number;
  /** The request outlives the page. */
  readonly keepalive?: boolean;
  /** Gives the request up. */
  readonly signal?: AbortSignal;
}

export interface ServerSocket {
  send(message: unknown): void;
  /** No listener is called after this. */
  close(): void;
}

/** What the store holds that a tab has not seen. */
export interface StoreUpdate {
  readonly meta: Metadata;
  readonly records: readonly GameRecord[];
  /** `records` is everything, and replaces what the tab knew. */
  readonly isComplete: boolean;
  /** Something that could not be read has been set aside. */
  readonly foundUnreadable: boolean;
}

export interface StoreWrite {
  readonly meta: Metadata;
  readonly records: readonly GameRecord[];
  /** Empty the store first. */
  readonly erase: boolean;
}

/** The storage that all of a browser's tabs share. */
export interface GameStore {
  /** Reads what is newer than `known` and writes what `decide` makes of it, as one transaction. */
  transact(known: Metadata | null, decide: (news: StoreUpdate) => StoreWrite | null): Promise<void>;
}

/** Storage that is written at once, for a page that closes before the store has committed. */
export interface Journal {
  read(): GameDraft[];
  /** Replaces the same writer's earlier draft of the game. */
  write(draft: GameDraft): void;
  /** Does nothing if a later draft has taken its place. */
  remove(draft: GameDraft): void;
}

export interface TabMessage {
  readonly erasedAt: number;
}

/** Shortcuts between tabs. Nothing is lost or doubled if they fail. */
export interface OtherTabs {
  post(message: TabMessage): void;
  listen(listener: (message: TabMessage) => void): void;
  /** Spares the server two tabs doing the same work at once, where the browser allows. */
  withLock<T>(name: string, work: () => Promise<T>): Promise<T>;
}
