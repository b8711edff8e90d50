import { type Position, parseEntry } from "../engine";
import type { Answer, Ask, Asker, Reply, Request, Topic } from "./messages";
import type { EndingCheck, SearchClient } from "./results";
import { remembered, viewOf, witnessed } from "./view";

/**
 * An adviser that thinks in Web Workers, or on the page's own thread if they fail. Long work has a
 * worker of its own, so that it never keeps a hint waiting. Each starts when it is first needed.
 */
export function createSearchClient(): SearchClient {
  const quick = thinker();
  const slow = thinker();
  return {
    hint: async (start, log) => quick("hint", remembered(start, log)),
    checkEnding: skippingStale((position) => quick("outlook", viewOf(position))),
    review: async (start, line, onProgress, signal, log) =>
      slow("review", witnessed(start, log?.map(parseEntry) ?? line), { signal, onProgress }),
    judgeMove: (position, move, signal) =>
      slow("judge", { view: viewOf(position), move }, { signal }),
    analyse: (start, line, signal) => slow("analyse", { start, line }, { signal }),
    findLosingMove: (start, line, signal) => slow("deciding", { start, line }, { signal }),
    rateDeal: (variant, deal, signal) => slow("rate", { variant, deal }, { signal }),
    findDeal: (variant, difficulty, from, step, signal) =>
      slow("findDeal", { variant, difficulty, from, step }, { signal }),
  };
}

function thinker(): Ask {
  let inWorker: Ask | undefined;
  let onPage: Ask | undefined;
  return async (topic, given, asker) => {
    asker?.signal?.throwIfAborted();
    if (!onPage) {
      try {
        inWorker ??= startWorker();
        return await inWorker(topic, given, asker);
      } catch {
        asker?.signal?.throwIfAborted();
        const { createDesk } = await import("./desk");
        onPage ??= createDesk();
      }
    }
    return onPage(topic, given, asker);
  };
}

interface Waiting extends Asker {
  resolve(answer: Answer<Topic>): void;
  reject(): void;
}

/** Every question is refused once the worker has failed, those already sent included. */
function startWorker(): Ask {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const send = (request: Request) => worker.postMessage(request);
  const waiting = new Map<number, Waiting>();
  let asked = 0;
  let hasFailed = false;
  const fail = () => {
    hasFailed = true;
    worker.terminate();
    for (const { reject } of waiting.values()) reject();
  };
  worker.onerror = fail;
  worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
    if ("failed" in reply) fail();
    else if ("answer" in reply) waiting.get(reply.id)?.resolve(reply.answer);
    else waiting.get(reply.id)?.onProgress?.(reply.progress);
  };
  return (topic, given, asker) => {
    const id = asked++;
    const abort = () => {
      waiting.get(id)?.reject();
      send({ id, abort: true });
    };
    return new Promise<Answer<Topic>>((resolve, reject) => {
      if (hasFailed) return reject();
      waiting.set(id, { ...asker, resolve, reject });
      asker?.signal?.addEventListener("abort", abort);
      send({ id, topic, given });
    }).finally(() => {
      waiting.delete(id);
      asker?.signal?.removeEventListener("abort", abort);
    });
  };
}

/** Runs one search at a time, and of the calls that wait for it only the newest. */
function skippingStale(
  search: (position: Position) => Promise<EndingCheck>,
): SearchClient["checkEnding"] {
  let idle: Promise<unknown> = Promise.resolve();
  let calls = 0;
  return (position) => {
    const call = ++calls;
    const outlook = idle.then<EndingCheck>(() =>
      call === calls ? search(position) : { kind: "open" },
    );
    idle = outlook.catch(() => {});
    return outlook;
  };
}
