/** The script of a Web Worker: runs the searches that `worker-client.ts` sends it. */
import { createDispatcher } from "./dispatcher";
import type { WorkerReply, WorkerRequest } from "./protocol";

const runSearch = createDispatcher();
const running = new Map<number, AbortController>();
const reply = (message: WorkerReply) => postMessage(message);

function reportFailure(id: number, thrown: unknown): void {
  // Sent as plain fields, because not every browser can post an Error or keeps its stack.
  const { name, message, stack } = thrown instanceof Error ? thrown : new Error(String(thrown));
  reply({ id, error: { name, message, stack } });
}

addEventListener("message", async ({ data: request }: MessageEvent<WorkerRequest>) => {
  const { id } = request;
  if ("abort" in request) return running.get(id)?.abort();
  const controller = new AbortController();
  const { signal } = controller;
  running.set(id, controller);
  try {
    const output = await runSearch(request.kind, request.input, {
      signal,
      onProgress: (progress) => reply({ id, progress }),
    });
    reply({ id, output });
  } catch (error) {
    if (!signal.aborted) reportFailure(id, error);
  } finally {
    running.delete(id);
  }
});
