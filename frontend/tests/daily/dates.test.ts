import { afterEach, expect, test, vi } from "vitest";
import { isDailyDate } from "../../src/game/dailies/days";
import { addDays, addMonths, formatDay, localDay } from "../../src/ui/dates";

afterEach(() => vi.unstubAllEnvs());

// Santiago's clocks change at midnight, and Lord Howe's by half an hour.
const ZONES = [
  "Pacific/Kiritimati",
  "Pacific/Pago_Pago",
  "Europe/London",
  "America/Santiago",
  "Australia/Lord_Howe",
];

test.each(ZONES)("in %s a year's half hours pass through each date once, in order", (timeZone) => {
  vi.stubEnv("TZ", timeZone);
  const calendar = new Intl.DateTimeFormat("sv-SE", { timeZone });
  let day = calendar.format(Date.UTC(2026, 0, 1));
  for (let moment = Date.UTC(2026, 0, 1); moment < Date.UTC(2027, 0, 1); moment += 1_800_000) {
    if (calendar.format(moment) !== day) day = addDays(day, 1);
    if (localDay(moment) !== day) expect.fail(`${new Date(moment).toISOString()} is not ${day}`);
  }
  expect(formatDay("2026-03-29", "full")).toMatch(/^Sunday,? 29 March 2026$/);
});

test("months roll over years", () => {
  expect([addMonths("2026-12-31", 1), addMonths("2026-03-31", -1)]).toEqual([
    "2027-01-01",
    "2026-02-01",
  ]);
});

test("only a real date from 2026 on has a daily", () => {
  expect(["2026-01-01", "2028-02-29", "2099-12-31"].every(isDailyDate)).toBe(true);
  const bad = [
    "2025-12-31",
    "2026-02-29",
    "2026-13-01",
    "2026-1-1",
    "2026-01-01T00:00Z",
    "today",
    "",
  ];
  expect(bad.filter(isDailyDate)).toEqual([]);
});
