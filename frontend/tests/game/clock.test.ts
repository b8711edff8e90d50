import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Clock, IDLE_LIMIT_MS } from "../../src/game/clock";

const MINUTE = 60_000;
let clock: Clock;

beforeEach(() => {
  vi.useFakeTimers();
  clock = new Clock();
  clock.set(48_000, true);
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test("it stops after two idle minutes, sets no more timers, and goes on at the next input", () => {
  vi.advanceTimersByTime(15 * MINUTE);
  expect([clock.shownMs.value, clock.isIdle.value, vi.getTimerCount()]).toEqual([168_000, true, 0]);
  clock.setIdleMs(0);
  vi.advanceTimersByTime(5000);
  expect([clock.shownMs.value, clock.isIdle.value]).toEqual([173_000, false]);
});

test("a player who thinks for less than two minutes at a time loses none of it", () => {
  for (let move = 0; move < 5; move++) {
    vi.advanceTimersByTime(IDLE_LIMIT_MS - 1);
    clock.setIdleMs(0);
  }
  expect(clock.ms).toBe(48_000 + 5 * (IDLE_LIMIT_MS - 1));
});

test("hiding and showing the table does not start the two minutes again", () => {
  for (let round = 0; round < 5; round++) {
    vi.advanceTimersByTime(MINUTE);
    clock.set(clock.ms, false);
    vi.advanceTimersByTime(60 * MINUTE);
    clock.set(clock.ms, true);
  }
  expect(clock.ms).toBe(168_000);
});

test("a device that slept, and so ran no timer, adds only two minutes", () => {
  vi.spyOn(performance, "now").mockReturnValue(performance.now() + 600 * MINUTE);
  clock.setIdleMs(0);
  expect(clock.ms).toBe(168_000);
});

test("input does not start a clock that is stopped", () => {
  clock.set(clock.ms, false);
  clock.setIdleMs(0);
  vi.advanceTimersByTime(MINUTE);
  expect([clock.ms, clock.isIdle.value]).toEqual([48_000, false]);
});
