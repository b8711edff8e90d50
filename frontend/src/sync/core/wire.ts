/** The API's shapes, and their translation to and from the page's. */

import type { VariantKey } from "../../engine";
import type { Kind } from "../library";
import { type Copy, withLog } from "./record";

export interface WireGame {
  readonly id: string;
  readonly variant: VariantKey;
  readonly deal: number;
  readonly kind: Kind;
  readonly date: string | null;
  readonly continues: string | null;
  readonly revision: number;
  readonly digest: string;
  readonly started_at: string;
  readonly played_at: string;
  readonly elapsed_ms: number;
  readonly log?: readonly string[];
}

export interface Page<T> {
  readonly results: readonly T[];
  readonly next: string | null;
}

export interface WireError {
  readonly status: number;
  readonly code: string;
  readonly detail: string;
  readonly game?: WireGame;
}

/** A refusal by the server or, with status 0, the lack of an answer. */
export class ApiError extends Error implements WireError {
  readonly status: number;
  readonly code: string;
  readonly detail: string;
  readonly game?: WireGame;

  constructor(
    { status, code, detail, game }: WireError,
    /** How long the server asked to be left alone. */
    readonly retryAfterMs = 0,
  ) {
    super(detail);
    this.status = status;
    this.code = code;
    this.detail = detail;
    this.game = game;
  }
}

export const offlineError = (): ApiError =>
  new ApiError({ status: 0, code: "offline", detail: "The server cannot be reached just now." });

/** Whether the same request may well succeed later, or with a new session. */
export const isPassing = ({ status }: WireError): boolean =>
  [0, 403, 408, 410, 429].includes(status) || status >= 500;

export const isoTime = (ms: number): string => new Date(ms).toISOString();

export function fieldsFromWire(game: WireGame) {
  const { id, variant, deal, kind, date, continues } = game;
  const [startedAt, playedAt] = [Date.parse(game.started_at), Date.parse(game.played_at)];
  const times = { startedAt, playedAt, elapsedMs: game.elapsed_ms };
  return { id, variant, deal, kind, date, continues, ...times };
}

/** Null if this version of the page cannot replay the game. */
export function copyFromWire(game: WireGame, log: readonly string[]): Copy | null {
  try {
    return withLog(fieldsFromWire(game), log);
  } catch {
    return null;
  }
}
