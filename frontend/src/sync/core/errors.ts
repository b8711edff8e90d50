import type { WireGame } from "./wire";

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
export const isTemporary = ({ status }: WireError): boolean =>
  [0, 403, 408, 410, 429].includes(status) || status >= 500;
