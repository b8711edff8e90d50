import { afterEach, expect, test, vi } from "vitest";
import { dealPosition, VARIANTS } from "../../src/engine";
import { createSearchClient } from "../../src/search";
import { HintPlanner } from "../../src/search/hints/planner";
import type { WorkerReply, WorkerRequest } from "../../src/search/protocol";
import { viewOf, viewsWithUndoneCards } from "../../src/search/view";

const dealt = (deal: number) => dealPosition(VARIANTS.yukon, deal);
const expectedHint = (deal: number) =>
  new HintPlanner().hint(viewsWithUndoneCards(dealt(deal), []));

/** Answers only when told to. tests/browser/test_hints.py uses real workers. */
class FakeWorker {
  requests: WorkerRequest[] = [];
  onmessage = (_: { data: WorkerReply }) => {};
  onerror = () => {};
  onmessageerror = () => {};
  terminate = vi.fn();
  postMessage = (request: WorkerRequest) => this.requests.push(request);
  reply = (data: WorkerReply) => this.onmessage({ data });
  received = (count: number) => vi.waitFor(() => expect(this.requests).toHaveLength(count));
}

/** The workers that `new Worker` will give, in order. */
function stubWorkers() {
  const workers = [new FakeWorker(), new FakeWorker()] as const;
  const unused = [...workers];
  vi.stubGlobal("Worker", new Proxy(class {}, { construct: () => unused.shift() as FakeWorker }));
  return workers;
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.doUnmock("../../src/search/dispatcher");
  vi.doUnmock("../../src/search/evaluation/weights/yukon.json");
  vi.resetModules();
});

test("hints are the same where there are no workers", async () => {
  expect(await createSearchClient().hint(dealt(1), [])).toEqual(await expectedHint(1));
});

test.each<[string, (worker: FakeWorker) => void]>([
  ["its script cannot load", (worker) => worker.onerror()],
  ["its reply cannot be read", (worker) => worker.onmessageerror()],
])("when %s, a worker's searches run on the page and the next gets a new one", async (_, fail) => {
  const [first, second] = stubWorkers();
  const client = createSearchClient();
  const results = Promise.all([client.hint(dealt(1), []), client.checkEnding(dealt(1))]);
  await first.received(2);
  fail(first);
  expect(await results).toEqual([await expectedHint(1), { kind: "open" }]);
  expect(first.terminate).toHaveBeenCalled();

  const next = client.hint(dealt(2), []);
  await second.received(1);
  second.reply({ id: 0, output: { kind: "none", proven: true } });
  expect(await next).toEqual({ kind: "none", proven: true });
});

test("an exception in one search rejects that call, and the worker keeps the others", async () => {
  const [worker] = stubWorkers();
  const client = createSearchClient();
  const [broken, sound] = [client.rateDeal("yukon", 1), client.rateDeal("yukon", 2)];
  const error = { name: "RangeError", message: "Out of range.", stack: "at rateDeal" };
  worker.reply({ id: 0, error });
  await expect(broken).rejects.toMatchObject(error);
  worker.reply({ id: 1, output: "hard" });
  expect(await sound).toBe("hard");
  expect(worker.terminate).not.toHaveBeenCalled();
});

test.each(["dispatcher", "evaluation/weights/yukon.json"])(
  "if %s cannot be downloaded the search is unavailable, and the next one tries again",
  async (file) => {
    vi.resetModules();
    vi.doMock(`../../src/search/${file}`, () => Promise.reject(new TypeError("Failed to fetch")));
    const search = await import("../../src/search");
    const [first, second] = stubWorkers();
    const client = search.createSearchClient();
    const offline = client.hint(dealt(1), []);
    first.onerror();
    await expect(offline).rejects.toBeInstanceOf(search.SearchUnavailable);

    const online = client.hint(dealt(1), []);
    second.reply({ id: 0, output: { kind: "none", proven: false } });
    expect(await online).toEqual({ kind: "none", proven: false });
  },
);

test("of the ending checks asked for during a search, only the newest is searched", async () => {
  const [worker] = stubWorkers();
  const client = createSearchClient();
  const first = client.checkEnding(dealt(1));
  await worker.received(1);
  const later = [2, 3, 4].map((deal) => client.checkEnding(dealt(deal)));
  worker.reply({ id: 0, output: { kind: "stuck" } });
  await worker.received(2);
  expect(worker.requests[1]).toMatchObject({ input: viewOf(dealt(4)) });
  worker.reply({ id: 1, output: { kind: "stuck" } });
  const kinds = (await Promise.all([first, ...later])).map(({ kind }) => kind);
  expect(kinds).toEqual(["stuck", "open", "open", "stuck"]);
});

test("an abort tells the worker, and leaves it at work on other searches", async () => {
  const [worker] = stubWorkers();
  const client = createSearchClient();
  const controller = new AbortController();
  const aborted = client.analyse(dealt(1), [], controller.signal);
  const rated = client.rateDeal("yukon", 2);
  controller.abort(new Error("Closed."));
  await expect(aborted).rejects.toThrow("Closed.");
  expect(worker.requests.at(-1)).toEqual({ id: 0, abort: true });
  worker.reply({ id: 1, output: "hard" });
  expect(await rated).toBe("hard");
  expect(worker.terminate).not.toHaveBeenCalled();
});
