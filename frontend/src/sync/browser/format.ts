/**
 * Converts games, metadata and drafts to and from the values that the browser stores, and checks
 * what is read. Only the current formats are known here; migrations.ts converts the earlier ones.
 */

import { digest, isDealNumber, isVariantKey } from "../../engine";
import {
  EMPTY_METADATA,
  type GameCopy,
  type GameDraft,
  type GameRecord,
  type Metadata,
} from "../core/record";

/** The version of the IndexedDB database, which each value in it repeats as its `format`. */
export const DATABASE_VERSION = 2;
const JOURNAL_FORMAT = 1;
/** The key of the one value in the `meta` object store. */
export const META_KEY = "meta";

/** An object from storage or from a file, none of whose fields can be trusted yet. */
export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const hasFormat = (value: unknown, format: number): value is Fields =>
  isFields(value) && value.format === format;

const areNumbers = (...values: unknown[]): boolean => values.every(Number.isFinite);

/** A log is stored as one string, which is many times quicker to store and load than a list. */
const withJoinedLog = <T extends GameCopy>(game: T) => ({ ...game, log: game.log.join(" ") });

/** Each decoded game's log: its stored text at first, and its entries once they have been read. */
const storedLogs = new WeakMap<object, string | readonly string[]>();

/**
 * Splits a log on first use, since most logs of a long history are never looked at. All games share
 * this one getter. With a getter of its own, each game would be a hash table in V8, and every pass
 * over a long history would be several times slower.
 */
const LAZY_LOG = {
  enumerable: true,
  get(this: object): readonly string[] {
    const stored = storedLogs.get(this) ?? [];
    if (typeof stored !== "string") return stored;
    const log = stored ? stored.split(" ") : [];
    storedLogs.set(this, log);
    return log;
  },
};

function decodeGame(value: unknown): GameCopy | null {
  if (!isFields(value) || typeof value.log !== "string") return null;
  const { log: text, format: _, ...game } = value;
  const isValid =
    typeof game.id === "string" &&
    isVariantKey(game.variant) &&
    isDealNumber(game.deal) &&
    areNumbers(game.startedAt, game.playedAt, game.elapsedMs) &&
    isFields(game.summary) &&
    // A digest is of the entries joined by spaces, so the text need not be split to check it.
    game.digest === digest(text ? [text] : []);
  if (!isValid) return null;
  storedLogs.set(game, text);
  return Object.defineProperty(game, "log", LAZY_LOG) as unknown as GameCopy;
}

export const encodeRecord = (record: GameRecord) => ({
  ...withJoinedLog(record),
  format: DATABASE_VERSION,
});

/** Null if the value fails its checks, as with the other two decoders. */
export function decodeRecord(value: unknown): GameRecord | null {
  const isRecord = hasFormat(value, DATABASE_VERSION) && isFields(value.drafts);
  return isRecord ? (decodeGame(value) as GameRecord | null) : null;
}

export const encodeMeta = (meta: Metadata) => ({ ...meta, format: DATABASE_VERSION });

/** A missing field takes its default. An empty database has no value, and gets every default. */
export function decodeMeta(value: unknown): Metadata | null {
  if (value === undefined) return EMPTY_METADATA;
  if (!hasFormat(value, DATABASE_VERSION) || !areNumbers(value.version, value.erasedAt))
    return null;
  const { format: _, ...meta } = value;
  return { ...EMPTY_METADATA, ...meta };
}

export const encodeDraft = (draft: GameDraft): string =>
  JSON.stringify({ ...draft, game: withJoinedLog(draft.game), format: JOURNAL_FORMAT });

export function decodeDraft(text: string | null): GameDraft | null {
  try {
    const value: unknown = JSON.parse(text ?? "");
    if (!hasFormat(value, JOURNAL_FORMAT)) return null;
    if (!areNumbers(value.run, value.base, value.erasedAt)) return null;
    const { format: _, ...draft } = value;
    const game = decodeGame(draft.game);
    return game && ({ ...draft, game } as GameDraft);
  } catch {
    return null;
  }
}
