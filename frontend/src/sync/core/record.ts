/**
 * What the device stores. These field names are the stored format: see docs/storage.md.
 *
 * An "erasure" is the page emptying the store on purpose, such as after a deletion or to start
 * afresh. It may spare some games.
 */
import { digest, type GameState, replay, statusOf, VARIANTS, wasPlayed } from "../../engine";
import type {
  ConflictSource,
  GameSpec,
  GameSummary,
  SavedGame,
  SessionLoss,
  StoredGame,
} from "../library";
import { isMoveOrUndo } from "./logs";
import type { StatsReset } from "./resets";

/** A game with its log's checksum, by which two copies are compared without reading their logs. */
export interface GameCopy extends SavedGame {
  readonly digest: string;
}

/** What the server was last seen to hold of a game: the first `revision` entries of its log. */
export interface ConfirmedState {
  readonly revision: number;
  readonly digest: string;
  readonly elapsedMs: number;
}

/** A game in the store. Entries beyond the `confirmed` ones are pending, and make up the outbox. */
export interface GameRecord extends GameCopy, StoredGame {
  /** `Metadata.version` when this was written, so that a tab can read only what has changed. */
  readonly version: number;
  readonly confirmed: ConfirmedState | null;
  /** The log was ended by Finish game, whose moves every tab should play out on its table. */
  readonly autoFinished: boolean;
  /** Set while this branch is in a conflict with the game `from`, until the player has answered. */
  readonly parted?: { readonly from: string; readonly source: ConflictSource };
  /** Another device gave this game up. If it has an open branch, the player has yet to be told. */
  readonly givenUpElsewhere?: boolean;
  /** For each writer, how much of its drafts has been merged, so that none is merged twice. */
  readonly drafts: Readonly<Record<string, { readonly run: number; readonly length: number }>>;
}

/** A tab's changes to a game that the store has yet to commit. The journal holds these. */
export interface GameDraft {
  /** The random name of the tab. */
  readonly writer: string;
  /** Numbers a series of drafts that extend each other. It ends when the store has all of it. */
  readonly run: number;
  /** The length of the log when the run began. */
  readonly base: number;
  /**
   * The time of the last erasure that the writer knew of. A later erasure voids the draft, unless
   * it spared the game.
   */
  readonly erasedAt: number;
  readonly game: GameCopy;
  readonly autoFinished: boolean;
}

/** What is stored beside the games. */
export interface Metadata {
  /** Changes when the store is emptied, whether by the page or by the browser. */
  readonly generation: string;
  /** Counts the writes. */
  readonly version: number;
  /** When the page last erased games from the store, or 0. */
  readonly erasedAt: number;
  /** The games were erased, and the server has yet to be asked for a new player. */
  readonly needsFreshPlayer: boolean;
  readonly player: string | null;
  /** Brings the session back if its cookie is lost. */
  readonly secret: string | null;
  /** The players that were merged into `player`. One comes back only if a backup is restored. */
  readonly formerPlayers: readonly string[];
  /** Whether the session was lost for good, and whether the player has answered that. */
  readonly strayed: SessionLoss;
  /**
   * Set while this browser has asked for a deletion and does not know the outcome: the ids of the
   * games that the server had not seen at that time.
   */
  readonly deleting: readonly string[] | null;
  /** How many games the server has, while some of them may still have to be fetched. */
  readonly expectedGames: number;
  /** `player` may have games on the server, which has not yet been asked how many. */
  readonly awaitsFirstComparison: boolean;
  readonly resets: readonly StatsReset[];
  /** The server has every one of `resets`. */
  readonly statsSinceSent: boolean;
  /** The player has been offered a key, and is not asked again. */
  readonly keyOffered: boolean;
  /** A key was made or entered here. */
  readonly hasKey: boolean;
}

export const EMPTY_METADATA: Metadata = {
  generation: "",
  version: 0,
  erasedAt: 0,
  needsFreshPlayer: false,
  player: null,
  secret: null,
  formerPlayers: [],
  strayed: null,
  deleting: null,
  expectedGames: 0,
  awaitsFirstComparison: false,
  resets: [],
  statsSinceSent: true,
  keyOffered: false,
  hasKey: false,
};

export const isWonGame = (game: SavedGame): boolean => game.summary.status === "won";

export const isSameDeal = (a: GameSpec, b: GameSpec): boolean =>
  a.variant === b.variant && a.deal === b.deal;

export const replayLog = (game: GameSpec, log: readonly string[]): GameState =>
  replay(VARIANTS[game.variant], game.deal, log);

export function summarise(state: GameState): GameSummary {
  const { moves, undos, hints, peeks } = state;
  const { score } = state.position;
  return { status: statusOf(state), played: wasPlayed(state), moves, score, undos, hints, peeks };
}

/** `game` with another log. Throws a `RuleError` if the rules refuse it. */
export const withLog = <T extends GameSpec>(game: T, log: readonly string[]) => ({
  ...game,
  log,
  digest: digest(log),
  summary: summarise(replayLog(game, log)),
});

/** Drops every field that is not part of the game itself, such as those of a record. */
export function toGameCopy(game: GameCopy): GameCopy {
  const { id, variant, deal, kind, date, continues, startedAt, playedAt, elapsedMs } = game;
  const times = { startedAt, playedAt, elapsedMs };
  const { log, summary } = game;
  return { id, variant, deal, kind, date, continues, ...times, log, summary, digest: game.digest };
}

export const newRecord = (game: GameCopy): GameRecord => ({
  ...toGameCopy(game),
  version: 0,
  confirmed: null,
  autoFinished: false,
  drafts: {},
  refusal: null,
});

/** Whether the server lacks some of the game's entries or, unless it is won, some playing time. */
export function isUnsent(record: GameRecord): boolean {
  const { confirmed } = record;
  if (confirmed?.digest !== record.digest) return true;
  return !isWonGame(record) && record.elapsedMs > confirmed.elapsedMs;
}

/** A game that the server has refused is not sent again. */
export const isInOutbox = (record: GameRecord): boolean => !record.refusal && isUnsent(record);

export const isUnsyncedAfterDeletion = (record: GameRecord): boolean =>
  record.refusal?.afterDeletion === true;

/** Whether the server has confirmed any move of this game. */
export const hasConfirmedPlay = ({ log, confirmed }: GameRecord): boolean =>
  log.slice(0, confirmed?.revision ?? 0).some(isMoveOrUndo);
