import { createDesk } from "./desk";
import type { Reply, Request } from "./messages";

const ask = createDesk();
const running = new Map<number, AbortController>();
const reply = (message: Reply) => postMessage(message);

addEventListener("message", async ({ data: request }: MessageEvent<Request>) => {
  const { id } = request;
  if ("abort" in request) return running.get(id)?.abort();
  const controller = new AbortController();
  const { signal } = controller;
  running.set(id, controller);
  try {
    const answer = await ask(request.topic, request.given, {
      signal,
      onProgress: (progress) => reply({ id, progress }),
    });
    reply({ id, answer });
  } catch {
    if (!signal.aborted) reply({ failed: true });
  } finally {
    running.delete(id);
  }
});
