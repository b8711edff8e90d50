import { digest, type GameState, replay, statusOf, VARIANTS, wasPlayed } from "../../engine";
import type {
  ConflictSource,
  GameSpec,
  GameSummary,
  SavedGame,
  SessionLoss,
  StoredGame,
} from "../library";
import type { StatsReset } from "./resets";

/** A game with its log's checksum, by which two copies are compared without reading their logs. */
export interface GameCopy extends SavedGame {
  readonly digest: string;
}

/** What the server was last seen to hold of a game: always a beginning of the record's log. */
export interface ConfirmedState {
  readonly revision: number;
  readonly digest: string;
  readonly elapsedMs: number;
}

interface Rival {
  readonly log: readonly string[];
  readonly source: ConflictSource;
  readonly playedAt: number;
}

/** A game in the store. The outbox is the part of every record that is not `confirmed`. */
export interface GameRecord extends GameCopy, StoredGame {
  /** The store's version when this was written. */
  readonly version: number;
  readonly confirmed: ConfirmedState | null;
  /** The log ended with an auto-finish, which every tab should play out. */
  readonly autoFinished: boolean;
  /** This line has parted from another, and the player has yet to choose or to be told. */
  readonly parted?: { readonly from: string; readonly source: ConflictSource };
  /** Filled only by the first release, which also sets aside any record that lacks it. */
  readonly rivals: readonly Rival[];
  /** How far each tab's drafts have been taken in, so that none is taken in twice. */
  readonly drafts: Readonly<Record<string, { readonly run: number; readonly length: number }>>;
}

/** A tab's changes to a game, on their way to the store. */
export interface GameDraft {
  readonly writer: string;
  /** Drafts of one run extend each other. A run ends when the store has all of it. */
  readonly run: number;
  /** The length of the log when the run began. */
  readonly base: number;
  /** The last erasure that the writer knew of. A later one voids the draft, or spares its game. */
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
  readonly erasedAt: number;
  /** The games were erased, and the server has yet to be asked for a new player. */
  readonly needsFreshPlayer: boolean;
  readonly player: string | null;
  /** Brings the session back if its cookie is lost. */
  readonly secret: string | null;
  /** Those that were merged into `player`. Only a restored backup leads back to one. */
  readonly formerPlayers: readonly string[];
  readonly strayed: SessionLoss;
  /** Set while a deletion that this browser asked for is in doubt: the games that only it had at the time. */
  readonly deleting: readonly string[] | null;
  /** How many games the server has, while some of them may still have to be fetched. */
  readonly expectedGames: number;
  readonly resets: readonly StatsReset[];
  /** The reset that stands. */
  readonly statsSince: number | null;
  readonly statsSinceSent: boolean;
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
  resets: [],
  statsSince: null,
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

/** Only the game itself, whatever else the object holds. */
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
  rivals: [],
  refusal: null,
});

export function isUnsent(record: GameRecord): boolean {
  const { confirmed } = record;
  if (confirmed?.digest !== record.digest) return true;
  return !isWonGame(record) && record.elapsedMs > confirmed.elapsedMs;
}

/** Whether it is in the outbox: a game that the server has refused is not offered again. */
export const isInOutbox = (record: GameRecord): boolean => !record.refusal && isUnsent(record);

export const isUnsyncedAfterDeletion = (record: GameRecord): boolean =>
  record.refusal?.afterDeletion === true;
