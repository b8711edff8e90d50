import type { Method, Platform, SendOptions } from "../core/platform";
import { ApiError, offlineError, type WireError } from "../core/wire";
import { attempt } from "./attempt";

const TIMEOUT_MS = 20_000;
const LONGEST_RETRY_AFTER_MS = 3_600_000;

export async function send<T>(method: Method, path: string, options: SendOptions = {}): Promise<T> {
  const { body, player, timeoutMs = TIMEOUT_MS } = options;
  const headers = new Headers({ Accept: "application/json" });
  if (body !== undefined) headers.set("Content-Type", "application/json");
  if (player) headers.set("X-Player", player);
  let response: Response;
  let text: string;
  try {
    if (method !== "GET") headers.set("X-CSRFToken", csrfToken());
    const signal = AbortSignal.timeout(timeoutMs);
    const init = { method, headers, body: JSON.stringify(body), signal };
    response = await fetch(`/api/v1/${path}`, init);
    text = await response.text();
  } catch {
    throw offlineError();
  }
  if (response.status === 204) return undefined as T;
  const answer = parse(text);
  if (response.ok && answer) return answer as T;
  const wait = retryAfterMs(response.headers.get("Retry-After"));
  const { code, detail, game } = (answer ?? {}) as Partial<WireError>;
  if (code && detail) throw new ApiError({ status: response.status, code, detail, game }, wait);
  // A proxy or a Wi-Fi portal has answered in the server's place, and its word is not final.
  const status = response.status === 429 || response.status >= 500 ? response.status : 0;
  throw new ApiError({ ...offlineError(), status }, wait);
}

export const csrfToken = (): string =>
  attempt(() => /(?:^|; )csrftoken=([^;]*)/.exec(document.cookie)?.[1]) ?? "";

function parse(text: string): unknown {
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
  socket.onmessage = ({ data }) => onMessage(parse(data));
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
