import { afterEach, expect, test, vi } from "vitest";
import { dealPosition, VARIANTS } from "../../src/engine";
import { createAdviser, visible } from "../../src/search";
import type { Reply, Request } from "../../src/search/messages";
import { Planner } from "../../src/search/planner";

const view = (deal: number) => visible(dealPosition(VARIANTS.yukon, deal));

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
  expect(await createAdviser().hint(view(1), [])).toEqual(await new Planner().hint(view(1), []));
});

test.each(["its script cannot load", "it cannot answer"])(
  "questions put to a Worker are answered on the page when %s",
  async (fault) => {
    const worker = fakeWorker();
    const adviser = createAdviser();
    const answers = Promise.all([adviser.hint(view(1), []), adviser.outlook(view(1))]);
    await worker.received(2);
    if (fault === "its script cannot load") worker.onerror();
    else worker.onmessage({ data: { failed: true } });
    expect(await answers).toEqual([await new Planner().hint(view(1), []), { kind: "open" }]);
    expect(await adviser.hint(view(2), [])).not.toBeNull();
    expect(worker.requests).toHaveLength(2);
    expect(worker.terminate).toHaveBeenCalled();
  },
);

test("of the outlooks asked for during a search, only the newest is searched", async () => {
  const worker = fakeWorker();
  const adviser = createAdviser();
  const first = adviser.outlook(view(1));
  await worker.received(1);
  const later = [2, 3, 4].map((deal) => adviser.outlook(view(deal)));
  worker.onmessage({ data: { id: 0, answer: { kind: "stuck" } } });
  await worker.received(2);
  expect(worker.requests[1]?.question.view).toEqual(view(4));
  worker.onmessage({ data: { id: 1, answer: { kind: "stuck" } } });
  const kinds = (await Promise.all([first, ...later])).map(({ kind }) => kind);
  expect(kinds).toEqual(["stuck", "open", "open", "stuck"]);
});
