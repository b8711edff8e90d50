/** One Web Worker, with its messages turned into promises. `worker.ts` is the other end. */
import type {
  SearchInput,
  SearchKind,
  SearchOptions,
  SearchOutput,
  WorkerReply,
  WorkerRequest,
} from "./protocol";

/** The worker could not be downloaded or started, or it crashed. */
export class WorkerFailed extends Error {}

interface PendingSearch extends SearchOptions {
  resolve(output: SearchOutput<SearchKind>): void;
  reject(reason: unknown): void;
}

export class WorkerClient {
  /** Once this is true the worker has been terminated, and this client must be replaced. */
  hasFailed = false;
  private readonly worker: Worker;
  private readonly pending = new Map<number, PendingSearch>();
  private nextId = 0;

  /** Throws `WorkerFailed` if the browser refuses to start a worker. */
  constructor() {
    try {
      this.worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    } catch (cause) {
      throw new WorkerFailed("The worker could not be started.", { cause });
    }
    this.worker.onerror = () => this.fail();
    this.worker.onmessageerror = () => this.fail();
    this.worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => this.receive(data);
  }

  /** Rejects with `WorkerFailed`, with the search's own exception, or with the signal's reason. */
  run<Kind extends SearchKind>(
    kind: Kind,
    input: SearchInput<Kind>,
    options: SearchOptions = {},
  ): Promise<SearchOutput<Kind>> {
    const id = this.nextId++;
    const { signal } = options;
    const abort = () => {
      this.pending.get(id)?.reject(signal?.reason);
      this.send({ id, abort: true });
    };
    return new Promise<SearchOutput<SearchKind>>((resolve, reject) => {
      this.pending.set(id, { ...options, resolve, reject });
      signal?.addEventListener("abort", abort);
      this.send({ id, kind, input });
    }).finally(() => {
      this.pending.delete(id);
      signal?.removeEventListener("abort", abort);
    });
  }

  private send(request: WorkerRequest): void {
    this.worker.postMessage(request);
  }

  private receive(reply: WorkerReply): void {
    const search = this.pending.get(reply.id);
    if ("output" in reply) search?.resolve(reply.output);
    else if ("progress" in reply) search?.onProgress?.(reply.progress);
    else search?.reject(Object.assign(new Error(), reply.error));
  }

  private fail(): void {
    this.hasFailed = true;
    this.worker.terminate();
    for (const { reject } of this.pending.values()) reject(new WorkerFailed("The worker failed."));
  }
}
