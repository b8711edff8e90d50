/** The interface through which the page reads and changes saved games. start-library.ts builds it. */
import type { ReadonlySignal } from "@preact/signals";
import type { GameStatus, VariantKey } from "../engine";

export const GAME_KINDS = ["random", "winnable", "numbered", "daily", "archive"] as const;
export type GameKind = (typeof GAME_KINDS)[number];

export interface GameSpec {
  readonly variant: VariantKey;
  readonly deal: number;
  readonly kind: GameKind;
  /** YYYY-MM-DD for `daily` and `archive`, otherwise null. */
  readonly date: string | null;
}

/** The result of replaying a log. It is stored, so that lists and statistics replay nothing. */
export interface GameSummary {
  readonly status: GameStatus;
  readonly played: boolean;
  readonly moves: number;
  readonly score: number;
  readonly undos: number;
  readonly hints: number;
  readonly peeks: number;
}

/** A game as this device knows it, unsent entries included. Times are milliseconds since 1970. */
export interface SavedGame extends GameSpec {
  readonly id: string;
  /** The id of the game that was carried over to this one, which replaces it in the statistics. */
  readonly continues: string | null;
  readonly startedAt: number;
  readonly playedAt: number;
  readonly elapsedMs: number;
  readonly log: readonly string[];
  readonly summary: GameSummary;
}

/** Whether a branch was played on this device or came from an imported file. */
export type ConflictSource = "device" | "file";

/** Two branches of one game, both kept, that the player has yet to be told or asked about. */
export interface Conflict {
  /** The branch that was played here, or brought by a file. */
  readonly branch: SavedGame;
  readonly other: SavedGame;
  readonly source: ConflictSource;
  /** Both branches are unfinished, so the player must choose one to go on with. */
  readonly needsChoice: boolean;
  /** Another device has given `branch` up, and the game goes on with `other`. */
  readonly isResolvedElsewhere: boolean;
}

/** Why the server will not take a game. */
export interface Refusal {
  /** The API's error code, or `unreadable` if this page cannot replay the server's copy. */
  readonly code: string;
  /** The player has seen it, and is content to have the game on this device alone. */
  readonly accepted: boolean;
  /** The page itself holds the game back: it was still unsent when the player's data was deleted. */
  readonly afterDeletion?: boolean;
}

export interface StoredGame extends SavedGame {
  readonly refusal: Refusal | null;
}

export type SyncState = "saved" | "saving" | "loading" | "waiting" | "offline" | "attention";
export type SyncNotice =
  | "storage"
  | "storage_cleared"
  | "cookies"
  | "unreadable"
  | "deleted"
  | "deletion_confirmed"
  | "deletion_failed"
  | "not_the_daily";

/**
 * Set if this browser lost its session for good, so that only a key leads to its earlier player. It
 * is "untold" until the player chooses to go on without a key, and "told" after that.
 */
export type SessionLoss = "untold" | "told" | null;

/** The state of saving and syncing, and the actions with which the player answers its questions. */
export interface SyncControls {
  readonly state: ReadonlySignal<SyncState>;
  /** A later release has upgraded the browser's database, so this page should reload. */
  readonly isOutdated: ReadonlySignal<boolean>;
  /** Whether a reload would lose work, since it could be neither stored, journalled nor sent. */
  isOnlyInMemory(): boolean;
  /** Every game as stored, without the last few milliseconds' entries. */
  readonly storedGames: ReadonlySignal<readonly StoredGame[]>;
  /** How many games the server does not yet have in full. */
  readonly unsentCount: ReadonlySignal<number>;
  /** Whether the last comparison since the page opened found nothing left to fetch. */
  readonly hasAllGames: ReadonlySignal<boolean>;
  /** True while the page is comparing its games with the server's or downloading them. */
  readonly isDownloading: ReadonlySignal<boolean>;
  /** How many of the server's games are not here. Null if there may be some, but no count yet. */
  readonly missingCount: ReadonlySignal<number | null>;
  /** When the page will send again, if the server has named a time. */
  readonly retryAt: ReadonlySignal<number | null>;
  readonly conflicts: ReadonlySignal<readonly Conflict[]>;
  readonly notices: ReadonlySignal<readonly SyncNotice[]>;
  /** Another browser has disconnected this one, which must `startAfresh` before it can sync again. */
  readonly disconnected: ReadonlySignal<boolean>;
  readonly sessionLoss: ReadonlySignal<SessionLoss>;
  readonly keyOffered: ReadonlySignal<boolean>;
  /** Whether a key was made or entered in this browser. */
  readonly hasKey: ReadonlySignal<boolean>;

  dismiss(notice: SyncNotice): void;
  markKeyOffered(): Promise<void>;
  /** Records that the player has seen the conflict, and which branch they chose if asked. */
  resolveConflict(conflict: Conflict, chosen?: SavedGame): Promise<void>;
  continueAsNewPlayer(): Promise<void>;
  answerRefusals(answer: "retry" | "accept"): Promise<void>;
  /** Decides on the games that are held back `afterDeletion`. */
  answerUnsyncedAfterDeletion(answer: "keep" | "delete"): Promise<void>;
  /** Merges in games whose logs are known to be legal. Counts the played ones that added anything. */
  importGames(games: readonly SavedGame[], statsSince: number | null): Promise<number>;
  /** Replaces any earlier key. This and the next two reject with an `ApiError`. */
  makeKey(disconnect: boolean): Promise<string>;
  /** Joins this browser to the player who has this key. */
  join(key: string): Promise<void>;
  /**
   * Deletes the player on the server, and then here. After a lost session the earlier player is out
   * of reach, and the result is "this copy".
   */
  deleteEverything(): Promise<"everything" | "this copy">;
  /** Erases this browser's copy, and goes on as a new player. */
  startAfresh(): Promise<void>;
}

export interface GameChange {
  readonly id: string;
  /**
   * `local`: a call on this library. `finish`: a win by Finish game, to be played out move by move.
   * `remote`: anything else, after which the log may differ anywhere, or the game may be gone.
   */
  readonly cause: "local" | "finish" | "remote";
}

/** The player's games. Writes take effect at once; saving and sending follow by themselves. */
export interface GameLibrary {
  /** Both reads subscribe a component or a computed signal to every change. */
  get(id: string): SavedGame | undefined;
  all(): readonly SavedGame[];
  onChange(listener: (change: GameChange) => void): () => void;

  create(spec: GameSpec): SavedGame;
  /**
   * Throws a `RuleError` and changes nothing if an entry is refused. With no entries, it saves only
   * the playing time. An `elapsedMs` below the saved time is ignored.
   */
  append(id: string, entries: readonly string[], elapsedMs: number): void;
  /** Has the server play the game out, or appends `line` if it does not answer within a second. */
  finish(id: string, line: readonly string[], elapsedMs: number): Promise<void>;
  /**
   * Carries over a game whose log is nearly full. Returns its continuation: a new game at the same
   * position, whose log leaves out the moves that were undone.
   */
  carryOver(id: string): SavedGame;

  /** Games started before this moment are left out of the statistics. */
  readonly statsSince: ReadonlySignal<number | null>;
  resetStats(): void;
  /** Undoes the latest reset that is still in force. */
  undoReset(): void;

  /** Starts to sync with the server, unless that has started already. */
  connect(): void;
  /** Resolves once the games last played have been fetched, or that has failed. */
  readonly firstContact: Promise<void>;
  readonly sync: SyncControls;
}

/** The most entries that the server keeps of one game. */
export const MAX_LOG_LENGTH = 20_000;
