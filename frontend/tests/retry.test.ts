import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { retryUntilDone } from "../src/ui/retry";

let window: EventTarget;

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  window = new EventTarget();
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("removeEventListener", window.removeEventListener.bind(window));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A task that fails so many times and then succeeds, and the times at which it was tried. */
function flakyTask(failures: number) {
  const times: number[] = [];
  const task = async () => {
    if (times.push(Date.now()) <= failures) throw new Error("503");
    return "done";
  };
  return { task, times };
}

test("the pauses double up to a minute, and end with the first success", async () => {
  const { task, times } = flakyTask(10);
  const result = retryUntilDone(task);
  await vi.runAllTimersAsync();
  expect(await result).toBe("done");
  const pauses = times.slice(1).map((time, index) => time - times[index]);
  expect(pauses).toEqual([250, 500, 1000, 2000, 4000, 8000, 16_000, 32_000, 60_000, 60_000]);
});

test("coming online cuts a pause short, and starts no second attempt", async () => {
  const { task, times } = flakyTask(1);
  const result = retryUntilDone(task);
  await vi.advanceTimersByTimeAsync(100);
  window.dispatchEvent(new Event("online"));
  expect(await result).toBe("done");
  await vi.runAllTimersAsync();
  expect(times).toEqual([0, 100]);
});
