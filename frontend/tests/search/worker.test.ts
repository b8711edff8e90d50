import { afterEach, expect, test, vi } from "vitest";
import type { WorkerReply, WorkerRequest } from "../../src/search/protocol";

afterEach(() => {
  vi.unstubAllGlobals();
});

test("the worker reports a search's exception, and goes on to answer the next", async () => {
  const replies: WorkerReply[] = [];
  let receive = async (_: { data: WorkerRequest }) => {};
  vi.stubGlobal("postMessage", (reply: WorkerReply) => replies.push(reply));
  vi.stubGlobal("addEventListener", (_: string, listener: typeof receive) => {
    receive = listener;
  });
  await import("../../src/search/worker");

  const endless = { variant: "russian", difficulty: "easy", from: 1, step: 0 } as const;
  await receive({ data: { id: 0, kind: "findDeal", input: endless } });
  await receive({ data: { id: 1, kind: "rateDeal", input: { variant: "russian", deal: 1 } } });
  const error = {
    name: "RangeError",
    message: expect.stringContaining("never leads"),
    stack: expect.stringContaining("findDeal"),
  };
  expect(replies).toEqual([
    { id: 0, error },
    { id: 1, output: null },
  ]);
});
