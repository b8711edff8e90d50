/**
 * A translated sentence for each code with which a request can fail, whether the server or the sync
 * code gave it. The API's own `detail` is English, so players never see it.
 */
import { plural, t } from "@lingui/core/macro";
import { MAX_LOG_LENGTH, type Refusal } from "../sync/library";

const MINUTE_MS = 60_000;

function rateLimitedMessage(waitMs: number): string {
  const minutes = Math.ceil(waitMs / MINUTE_MS);
  // The sync code caps a wait at an hour, so at that length the real wait is unknown.
  if (minutes === 0 || minutes >= 60) {
    return t`Too many requests from this player or this address. Try again later.`;
  }
  return plural(minutes, {
    1: "Too many requests from this player or this address. Try again in a minute.",
    other: "Too many requests from this player or this address. Try again in # minutes.",
  });
}

const logFullMessage = (limit: number): string =>
  plural(limit, {
    one: "The server keeps at most # move, undo or hint of one game.",
    other: "The server keeps at most # moves, undos and hints of one game.",
  });

const unrecognisedBrowserMessage = (): string =>
  t`The server did not recognise this browser. Reload the page, and try again.`;

const MESSAGES = new Map<string, (waitMs: number) => string>(
  Object.entries({
    offline: () => t`The server cannot be reached just now.`,
    no_cookies: () =>
      t`This browser refuses cookies, so the server cannot tell whose games these are.`,
    unanswered: () =>
      t`The server did not answer, so it is not known whether anything was deleted. This browser will find out when it can reach the server again.`,
    unreadable: () => t`The server's copy of it cannot be read by this version of the page.`,
    no_session: unrecognisedBrowserMessage,
    bad_csrf: unrecognisedBrowserMessage,
    other_player: unrecognisedBrowserMessage,
    player_deleted: () => t`This player's data has been deleted.`,
    disconnected: () => t`This browser has been disconnected from your games on the server.`,
    unknown_key: () => t`No player has this key. It may be mistyped, or have been replaced.`,
    illegal_move: () => t`The server does not allow one of this game's moves.`,
    game_over: () => t`This game is already won.`,
    blocked_deal: () => t`This deal cannot be played, because it has no first move.`,
    log_full: () => logFullMessage(MAX_LOG_LENGTH),
    too_large: () => t`That is more than the server takes at once.`,
    too_slow: () => t`The connection was too slow. Try again.`,
    rate_limited: rateLimitedMessage,
    busy: () => t`The server is busy. Try again in a moment.`,
    database_unavailable: () =>
      t`The database is not answering, or cannot save. Try again shortly.`,
    server_error: () => t`Something went wrong on the server. Try again later.`,
  }),
);

export const messageForCode = (code = "", waitMs = 0): string =>
  MESSAGES.get(code)?.(waitMs) ??
  t`The server did not accept the request. Reload the page, and try again.`;

/** Why a game is kept on this device only. */
export const refusalMessage = ({ code }: Refusal): string => messageForCode(code);
