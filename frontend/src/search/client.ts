import type { Adviser, Hint, Outlook } from "./advice";
import { type Answer, consult, type Question, type Reply, type Request } from "./messages";
import type { View } from "./view";

type Ask = (question: Question) => Promise<Answer>;

/** An adviser that thinks in a Web Worker, or on the page's own thread if that fails. */
export function createAdviser(): Adviser {
  let inWorker: Ask | undefined;
  let onPage: Adviser | undefined;

  const ask: Ask = async (question) => {
    if (!onPage) {
      try {
        inWorker ??= startWorker();
        return await inWorker(question);
      } catch {
        const { Planner } = await import("./planner");
        onPage ??= new Planner();
      }
    }
    return consult(onPage, question);
  };

  return {
    hint: (view, earlier) => ask({ kind: "hint", view, earlier }) as Promise<Hint | null>,
    outlook: skippingStale((view) => ask({ kind: "outlook", view }) as Promise<Outlook>),
  };
}

/** Every question is refused once the worker has failed, those already sent included. */
function startWorker(): Ask {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const waiting = new Map<number, { resolve(answer: Answer): void; reject(): void }>();
  let asked = 0;
  let hasFailed = false;
  const fail = () => {
    hasFailed = true;
    worker.terminate();
    for (const { reject } of waiting.values()) reject();
  };
  worker.onerror = fail;
  worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
    if ("failed" in reply) return fail();
    waiting.get(reply.id)?.resolve(reply.answer);
    waiting.delete(reply.id);
  };
  return (question) =>
    new Promise((resolve, reject) => {
      if (hasFailed) return reject();
      const request: Request = { id: asked++, question };
      waiting.set(request.id, { resolve, reject });
      worker.postMessage(request);
    });
}

/** Runs one search at a time, and of the calls that wait for it only the newest. */
function skippingStale(search: (view: View) => Promise<Outlook>): Adviser["outlook"] {
  let idle: Promise<unknown> = Promise.resolve();
  let calls = 0;
  return (view) => {
    const call = ++calls;
    const outlook = idle.then<Outlook>(() => (call === calls ? search(view) : { kind: "open" }));
    idle = outlook.catch(() => {});
    return outlook;
  };
}
