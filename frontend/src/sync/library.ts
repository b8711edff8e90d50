import type { ReadonlySignal } from "@preact/signals";
import type { Status, VariantKey } from "../engine";

export const KINDS = ["random", "winnable", "numbered", "daily", "archive"] as const;
export type Kind = (typeof KINDS)[number];

export interface GameSpec {
  readonly variant: VariantKey;
  readonly deal: number;
  readonly kind: Kind;
  /** YYYY-MM-DD for `daily` and `archive`, otherwise null. */
  readonly date: string | null;
}

/** What a log comes to, kept beside it so that lists and statistics replay nothing. */
export interface Summary {
  readonly status: Status;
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
  /** The game whose line this one carried over, and which it replaces in the statistics. */
  readonly continues: string | null;
  readonly startedAt: number;
  readonly playedAt: number;
  readonly elapsedMs: number;
  readonly log: readonly string[];
  readonly summary: Summary;
}

/**
 * A line of play that parted from its game's log, kept until the player chooses between them. Its
 * hints and peeks count either way, so the game's log has them already.
 */
export interface Rival {
  readonly log: readonly string[];
  readonly source: "device" | "file";
  readonly playedAt: number;
}

/** Why the server will not take a game. */
export interface Refusal {
  readonly detail: string;
  /** The player has seen it, and is content to have the game on this device alone. */
  readonly accepted: boolean;
}

/** A game with whatever about it awaits the player. */
export interface HeldGame extends SavedGame {
  readonly rivals: readonly Rival[];
  readonly refusal: Refusal | null;
}

export type SyncState = "saved" | "saving" | "offline" | "attention";
export type Notice = "storage" | "cookies" | "unreadable" | "deleted" | "not_the_daily";

/** The state of saving and sending, and the player's say in it. */
export interface SyncControls {
  readonly state: ReadonlySignal<SyncState>;
  /** Every game as stored, without the last few milliseconds' entries. */
  readonly held: ReadonlySignal<readonly HeldGame[]>;
  /** How many games the server does not yet have in full. */
  readonly unsent: ReadonlySignal<number>;
  readonly notices: ReadonlySignal<readonly Notice[]>;
  /** Another browser has disconnected this one, which must `letGo` before it can sync again. */
  readonly disconnected: ReadonlySignal<boolean>;
  readonly keyOffered: ReadonlySignal<boolean>;

  dismiss(notice: Notice): void;
  markKeyOffered(): Promise<void>;
  choose(id: string, rival: Rival, keep: "rival" | "log"): Promise<void>;
  answerRefusals(answer: "retry" | "accept"): Promise<void>;
  /** Merges in games whose logs are known to be legal. Counts the played ones that were news. */
  adopt(games: readonly SavedGame[], statsSince: number | null): Promise<number>;
  /** Makes this browser one of the key's player's. Rejects with an `ApiError`. */
  join(key: string): Promise<void>;
  /** Deletes the player on the server, and then here. Rejects with an `ApiError`. */
  deleteEverything(): Promise<void>;
  letGo(): Promise<void>;
}

export interface Change {
  readonly id: string;
  /**
   * `local`: a call on this library. `finish`: an auto-finish, to be played out move by move.
   * `remote`: anything else, after which the log may differ anywhere, or the game may be gone.
   */
  readonly cause: "local" | "finish" | "remote";
}

/** The player's games. Writes take effect at once; saving and sending follow by themselves. */
export interface Library {
  /** Both reads subscribe a component or a computed signal to every change. */
  get(id: string): SavedGame | undefined;
  all(): readonly SavedGame[];
  onChange(listener: (change: Change) => void): () => void;

  create(spec: GameSpec): SavedGame;
  /** Throws a `RuleError` and changes nothing if an entry is refused. With none, saves the clock. */
  append(id: string, entries: readonly string[], elapsedMs: number): void;
  /** Has the server play the game out, or appends `line` if it does not answer within a second. */
  finish(id: string, line: readonly string[], elapsedMs: number): Promise<void>;
  /** Starts a game with this one's line and a short log, for when its own is near the limit. */
  carryOver(id: string): SavedGame;

  /** Games started before this moment are left out of the statistics. */
  readonly statsSince: ReadonlySignal<number | null>;
  resetStats(): void;

  /** Resolves once the first comparison with the server has ended, or has failed. */
  readonly firstContact: Promise<void>;
  readonly sync: SyncControls;
}

export const MAX_LOG = 20_000;
