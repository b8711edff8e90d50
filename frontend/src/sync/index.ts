import { browserPlatform } from "./browser/platform";
import type { HttpMethod } from "./core/platform";
import { startLibrary } from "./core/start-library";
import type { GameLibrary } from "./library";

export { nextTask } from "./browser/tasks";
export { abortAfter } from "./browser/timeout";
export { ApiError } from "./core/errors";

let started: ReturnType<typeof startLibrary> | undefined;

function start(): ReturnType<typeof startLibrary> {
  started ??= startLibrary(browserPlatform(), async () => (await import("./browser/online")).start);
  return started;
}

/** Never waits for the network, and never rejects: without storage it works from memory. */
export const openLibrary = async (): Promise<GameLibrary> => (await start()).library;

/** Asks a path under /api/v1/, seeing to the session. Rejects with an `ApiError`. */
export const request = async <T>(
  method: HttpMethod,
  path: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<T> => {
  const { session } = await (await start()).connection.open();
  return session.request<T>(method, path, body, signal);
};
