/** The form in which a browser keeps games. Saves outlive releases: add to it, never change it. */

import { digest, isDealNumber, isVariantKey } from "../../engine";
import {
  EMPTY_METADATA,
  type GameCopy,
  type GameDraft,
  type GameRecord,
  type Metadata,
} from "../core/record";
import { type Fields, isFields } from "../fields";

const FORMAT = 1;

const isOurs = (value: unknown): value is Fields => isFields(value) && value.format === FORMAT;

const areNumbers = (...values: unknown[]): boolean => values.every(Number.isFinite);

/** One string is many times quicker to store and to load than a list of them. */
const packed = <T extends GameCopy>(game: T) => ({ ...game, log: game.log.join(" ") });

function unpacked(value: unknown): GameCopy | null {
  if (!isFields(value) || typeof value.log !== "string") return null;
  const { log: text, format: _, ...game } = value;
  const isSound =
    typeof game.id === "string" &&
    isVariantKey(game.variant) &&
    isDealNumber(game.deal) &&
    areNumbers(game.startedAt, game.playedAt, game.elapsedMs) &&
    isFields(game.summary) &&
    game.digest === digest(text ? [text] : []);
  if (!isSound) return null;
  let log: readonly string[] | undefined;
  return {
    ...(game as Omit<GameCopy, "log">),
    // Most of a long history's logs are never looked at.
    get log() {
      log ??= text ? text.split(" ") : [];
      return log;
    },
  };
}

export const encodeRecord = (record: GameRecord) => ({ ...packed(record), format: FORMAT });

export function decodeRecord(value: unknown): GameRecord | null {
  const isRecord = isOurs(value) && Array.isArray(value.rivals) && isFields(value.drafts);
  return isRecord ? (unpacked(value) as GameRecord | null) : null;
}

export const encodeMeta = (meta: Metadata) => ({ ...meta, format: FORMAT });

export function decodeMeta(value: unknown): Metadata | null {
  if (value === undefined) return EMPTY_METADATA;
  if (!isOurs(value) || !areNumbers(value.version, value.erasedAt)) return null;
  const { format: _, ...meta } = value;
  return { ...EMPTY_METADATA, ...meta };
}

export const encodeDraft = (draft: GameDraft): string =>
  JSON.stringify({ ...draft, game: packed(draft.game), format: FORMAT });

export function decodeDraft(text: string | null): GameDraft | null {
  try {
    const value: unknown = JSON.parse(text ?? "");
    if (!isOurs(value) || !areNumbers(value.run, value.base, value.erasedAt)) return null;
    const { format: _, ...draft } = value;
    const game = unpacked(draft.game);
    return game && ({ ...draft, game } as GameDraft);
  } catch {
    return null;
  }
}
