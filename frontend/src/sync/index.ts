/** What the rest of the page imports to reach the saved games and the server. */
import { browserPlatform } from "./browser/platform";
import type { HttpMethod } from "./core/platform";
import type { GameLibrary } from "./library";
import { startLibrary } from "./start-library";

export { isFields } from "./browser/format";
export { ignoringErrors } from "./browser/ignoring-errors";
export { nextTask } from "./browser/tasks";
export { abortAfter } from "./browser/timeout";
export { ApiError } from "./core/errors";

let started: ReturnType<typeof startLibrary> | undefined;

function startOnce(): ReturnType<typeof startLibrary> {
  started ??= startLibrary(browserPlatform());
  return started;
}

/** Never waits for the network, and never rejects: without storage it works from memory. */
export const openLibrary = async (): Promise<GameLibrary> => (await startOnce()).library;

/** Calls a path under /api/v1/, opening a session first if needed. Rejects with an `ApiError`. */
export async function request<T>(
  method: HttpMethod,
  path: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<T> {
  const { session } = await startOnce();
  return session.request<T>(method, path, body, signal);
}
