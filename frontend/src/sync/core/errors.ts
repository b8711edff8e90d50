import type { WireGame } from "./wire";

/** An error as the API sends it. A conflict comes with the server's copy of the game. */
export interface WireError {
  readonly status: number;
  readonly code: string;
  readonly detail: string;
  readonly game?: WireGame;
}

/** An error from the server or, with status 0, a request that got no answer. */
export class ApiError extends Error implements WireError {
  readonly status: number;
  readonly code: string;
  readonly detail: string;
  readonly game?: WireGame;

  constructor(
    { status, code, detail, game }: WireError,
    /** The server's `Retry-After`, or 0. */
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

/**
 * Whether the same request may well succeed later (no answer, 408, 429 or a server error), or with
 * a new session (403 or 410).
 */
export const isTemporary = ({ status }: WireError): boolean =>
  [0, 403, 408, 410, 429].includes(status) || status >= 500;
