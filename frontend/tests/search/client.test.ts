import { afterEach, expect, test, vi } from "vitest";
import { dealPosition, VARIANTS } from "../../src/engine";
import { createSearchClient } from "../../src/search";
import type { Reply, Request } from "../../src/search/messages";
import { Planner } from "../../src/search/planner";

import { remembered, viewOf } from "../../src/search/view";

const dealt = (deal: number) => dealPosition(VARIANTS.yukon, deal);

/** Puts in a Worker that answers only when told to. tests/browser/test_hints.py uses a real one. */
function fakeWorker() {
  const worker = {
    requests: [] as Request[],
    postMessage: (request: Request) => worker.requests.push(request),
    onmessage: (_: { data: Reply }) => {},
    onerror: () => {},
    terminate: vi.fn(),
    received: (count: number) => vi.waitFor(() => expect(worker.requests).toHaveLength(count)),
  };
  vi.stubGlobal("Worker", new Proxy(class {}, { construct: () => worker }));
  return worker;
}

afterEach(() => {
  vi.unstubAllGlobals();
});

test("hints are the same where there are no Workers", async () => {
  expect(await createSearchClient().hint(dealt(1), [])).toEqual(
    await new Planner().hint(remembered(dealt(1), [])),
  );
});

test.each(["its script cannot load", "it cannot answer"])(
  "questions put to a Worker are answered on the page when %s",
  async (fault) => {
    const worker = fakeWorker();
    const adviser = createSearchClient();
    const answers = Promise.all([adviser.hint(dealt(1), []), adviser.checkEnding(dealt(1))]);
    await worker.received(2);
    if (fault === "its script cannot load") worker.onerror();
    else worker.onmessage({ data: { failed: true } });
    expect(await answers).toEqual([
      await new Planner().hint(remembered(dealt(1), [])),
      { kind: "open" },
    ]);
    expect((await adviser.hint(dealt(2), [])).kind).toBe("plans");
    expect(worker.requests).toHaveLength(2);
    expect(worker.terminate).toHaveBeenCalled();
  },
);

test("of the outlooks asked for during a search, only the newest is searched", async () => {
  const worker = fakeWorker();
  const adviser = createSearchClient();
  const first = adviser.checkEnding(dealt(1));
  await worker.received(1);
  const later = [2, 3, 4].map((deal) => adviser.checkEnding(dealt(deal)));
  worker.onmessage({ data: { id: 0, answer: { kind: "stuck" } } });
  await worker.received(2);
  expect(worker.requests[1]).toMatchObject({ given: viewOf(dealt(4)) });
  worker.onmessage({ data: { id: 1, answer: { kind: "stuck" } } });
  const kinds = (await Promise.all([first, ...later])).map(({ kind }) => kind);
  expect(kinds).toEqual(["stuck", "open", "open", "stuck"]);
});

test("an abort tells the Worker, and leaves it at work for other questions", async () => {
  const worker = fakeWorker();
  const adviser = createSearchClient();
  const controller = new AbortController();
  const aborted = adviser.analyse(dealt(1), [], controller.signal);
  const rated = adviser.rateDeal("yukon", 2);
  controller.abort(new Error("Closed."));
  await expect(aborted).rejects.toThrow("Closed.");
  expect(worker.requests.at(-1)).toEqual({ id: 0, abort: true });
  worker.onmessage({ data: { id: 1, answer: "hard" } });
  expect(await rated).toBe("hard");
  expect(worker.terminate).not.toHaveBeenCalled();
});
