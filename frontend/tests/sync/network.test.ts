import { afterEach, expect, test, vi } from "vitest";
import { askedPaceMs, send } from "../../src/sync/browser/network";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

function failure(body, status, headers = {}) {
  vi.stubGlobal("fetch", async () => new Response(body, { status, headers }));
  return send("GET", "sync/").catch((error) => error);
}

const BUSY = JSON.stringify({ code: "busy", detail: "The server is busy." });

test.each([
  ["7", 7000],
  ["Mon, 01 Jun 2026 00:02:00 GMT", 120_000],
  ["Mon, 01 Jan 2001 00:00:00 GMT", 0],
  ["soon", 0],
  ["999999999", 3_600_000],
])("Retry-After: %s is a wait of %i ms", async (header, retryAfterMs) => {
  vi.setSystemTime(Date.UTC(2026, 5, 1));
  const error = await failure(BUSY, 503, { "Retry-After": header });
  expect(error).toMatchObject({ status: 503, code: "busy", retryAfterMs });
});

test.each([200, 400, 404])("a portal's page with status %i counts as offline", async (status) => {
  expect(await failure("<h1>Sign in to the Wi-Fi</h1>", status)).toMatchObject({ status: 0 });
});

test("a proxy's own 429 keeps its Retry-After", async () => {
  const error = await failure("Slow down", 429, { "Retry-After": "3" });
  expect(error).toMatchObject({ status: 429, retryAfterMs: 3000 });
});

test.each([
  [{ "X-Pace": "4" }, 4000],
  [{}, 0],
  [{ "X-Pace": "999" }, 15_000],
  [{ "X-Pace": "-1" }, 0],
  [{ "X-Pace": "soon" }, 0],
])("an answer with %o sets a pace of %i ms, for a minute", async (headers, ms) => {
  vi.useFakeTimers({ toFake: ["performance"] });
  await failure("{}", 200, headers);
  expect(askedPaceMs()).toBe(ms);
  vi.advanceTimersByTime(60_000);
  expect(askedPaceMs()).toBe(0);
});

test.each([
  [15_000, { results: [] }],
  [25_000, "offline"],
])("an answer with %i ms between its parts ends in %j", async (gap, outcome) => {
  vi.useFakeTimers();
  const parts = [...'{"results":[]}'];
  vi.stubGlobal("fetch", async (_, { signal }) => {
    const start = (body) => signal.addEventListener("abort", () => body.error());
    const pull = async (body) => {
      await new Promise((resolve) => setTimeout(resolve, gap));
      if (parts.length) body.enqueue(new TextEncoder().encode(parts.shift()));
      else body.close();
    };
    return new Response(new ReadableStream({ start, pull }));
  });
  const answer = send("GET", "sync/index/").catch((error) => error.code);
  await vi.advanceTimersByTimeAsync(20 * gap);
  expect(await answer).toEqual(outcome);
});
