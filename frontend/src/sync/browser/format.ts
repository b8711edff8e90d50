/** The form in which a browser keeps games. Saves outlive releases: add to it, never change it. */

import { digest, isDealNumber, isVariantKey } from "../../engine";
import { BLANK_META, type Copy, type Draft, type GameRecord, type Meta } from "../core/record";
import { type Fields, isFields } from "../fields";

const FORMAT = 1;

const isOurs = (value: unknown): value is Fields => isFields(value) && value.format === FORMAT;

const areNumbers = (...values: unknown[]): boolean => values.every(Number.isFinite);

/** One string is many times quicker to store and to load than a list of them. */
const packed = <T extends Copy>(game: T) => ({ ...game, log: game.log.join(" ") });

function unpacked(value: unknown): Copy | null {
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
    ...(game as Omit<Copy, "log">),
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

export const encodeMeta = (meta: Meta) => ({ ...meta, format: FORMAT });

export function decodeMeta(value: unknown): Meta | null {
  if (value === undefined) return BLANK_META;
  if (!isOurs(value) || !areNumbers(value.version, value.erasedAt)) return null;
  const { format: _, ...meta } = value;
  return { ...BLANK_META, ...meta };
}

export const encodeDraft = (draft: Draft): string =>
  JSON.stringify({ ...draft, game: packed(draft.game), format: FORMAT });

export function decodeDraft(text: string | null): Draft | null {
  try {
    const value: unknown = JSON.parse(text ?? "");
    if (!isOurs(value) || !areNumbers(value.run, value.base, value.erasedAt)) return null;
    const { format: _, ...draft } = value;
    const game = unpacked(draft.game);
    return game && ({ ...draft, game } as Draft);
  } catch {
    return null;
  }
}
