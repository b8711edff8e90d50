import type { ReadonlySignal } from "@preact/signals";
import type { Status, VariantKey } from "../engine";

export type Kind = "random" | "winnable" | "numbered" | "daily" | "archive";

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
}

export const MAX_LOG = 20_000;
