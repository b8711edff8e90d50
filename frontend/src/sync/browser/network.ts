/** The `Platform`'s network: requests to the API, and the socket. */
import { ApiError, offlineError, type WireError } from "../core/errors";
import type { HttpMethod, Platform, SendOptions } from "../core/platform";
import { ignoringErrors } from "./ignoring-errors";
import { startTimeout } from "./timeout";

/**
 * A request fails after this long with no data, unless its caller passes another `timeoutMs`. There
 * is no limit on how long it may take in all.
 */
const DEFAULT_SILENCE_TIMEOUT_MS = 20_000;
/** An upload gives no sign of progress, so it is allowed the time that 8 kbit/s would take. */
const UPLOAD_MS_PER_BYTE = 1;
const LONGEST_RETRY_AFTER_MS = 3_600_000;
const LONGEST_PACE_MS = 15_000;
/** The server's request to send less often (`X-Pace`) lapses this long after its last answer. */
const PACE_LASTS_MS = 60_000;

let pace = { ms: 0, until: 0 };

export const askedPaceMs = (): number => (performance.now() < pace.until ? pace.ms : 0);

export async function send<T>(
  method: HttpMethod,
  path: string,
  options: SendOptions = {},
): Promise<T> {
  const { body, player, keepalive, timeoutMs = DEFAULT_SILENCE_TIMEOUT_MS } = options;
  const headers = new Headers({ Accept: "application/json" });
  if (body !== undefined) headers.set("Content-Type", "application/json");
  if (player) headers.set("X-Player", player);
  let response: Response;
  let text: string;
  try {
    if (method !== "GET") headers.set("X-CSRFToken", csrfToken());
    const json: string | undefined = JSON.stringify(body);
    const uploadMs = (json?.length ?? 0) * UPLOAD_MS_PER_BYTE;
    const { signal, restart } = startTimeout(timeoutMs + uploadMs, options.signal);
    response = await fetch(`/api/v1/${path}`, { method, headers, body: json, keepalive, signal });
    text = await readText(response, () => restart(timeoutMs));
  } catch {
    throw offlineError();
  }
  rememberPace(response.headers.get("X-Pace"));
  if (response.status === 204) return undefined as T;
  const answer = parseJson(text);
  if (response.ok && answer) return answer as T;
  const waitMs = retryAfterMs(response.headers.get("Retry-After"));
  const { code, detail, game } = (answer ?? {}) as Partial<WireError>;
  if (code && detail) throw new ApiError({ status: response.status, code, detail, game }, waitMs);
  // The answer is not the API's, so a proxy or a Wi-Fi portal has given it in the server's place.
  // That must count as temporary, so any status but 429 or a server error becomes 0, for "no
  // answer".
  const status = response.status === 429 || response.status >= 500 ? response.status : 0;
  throw new ApiError({ ...offlineError(), status }, waitMs);
}

/** Like `response.text()`, but reports each chunk, so that a slow download does not time out. */
async function readText(response: Response, onProgress: () => void): Promise<string> {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let text = "";
  while (reader) {
    onProgress();
    const { done, value } = await reader.read();
    if (done) break;
    text += decoder.decode(value, { stream: true });
  }
  return text;
}

/** The session cookie is hidden from scripts, so the CSRF cookie that comes with it is the test. */
export const hasCookies = (): boolean => csrfToken() !== "";

const csrfToken = (): string =>
  ignoringErrors(() => /(?:^|; )csrftoken=([^;]*)/.exec(document.cookie)?.[1]) ?? "";

function rememberPace(seconds: string | null): void {
  const ms = Math.min(Math.max(Number(seconds) * 1000 || 0, 0), LONGEST_PACE_MS);
  pace = { ms, until: performance.now() + PACE_LASTS_MS };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** The header holds seconds or a date. */
function retryAfterMs(header: string | null): number {
  if (!header) return 0;
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Math.min(Math.max(wait || 0, 0), LONGEST_RETRY_AFTER_MS);
}

export const openSocket: Platform["openSocket"] = (onMessage, onClose) => {
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws/v1/`);
  socket.onmessage = ({ data }) => onMessage(parseJson(data));
  socket.onclose = onClose;
  return {
    send(message) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
};
