import { afterEach, expect, test, vi } from "vitest";
import { difficultyOf } from "../../src/game/winnable";
import { activateLocale } from "../../src/language/i18n";
import { addDays, startOfWeek, weekOf } from "../../src/ui/dates";

vi.hoisted(() => vi.stubGlobal("addEventListener", () => {}));
afterEach(() => vi.unstubAllGlobals());

const [SATURDAY, SUNDAY, MONDAY] = ["2026-02-28", "2026-03-01", "2026-03-02"];
const WEDNESDAY = "2026-03-04";
const FIRST_DAYS = [
  ...["en-GB", "de", "es", "fr", "ru"].map((tag) => [tag, MONDAY]),
  ...["en-US", "es-MX", "fr-CA", "ja", "pt"].map((tag) => [tag, SUNDAY]),
];

test.each([...FIRST_DAYS, ["fr-DZ", SATURDAY]])("in %s a week runs from %s", (tag, first) => {
  activateLocale("en", tag, {});
  const week = weekOf(WEDNESDAY);
  expect(week).toEqual([0, 1, 2, 3, 4, 5, 6].map((days) => addDays(first, days)));
  expect(week.map(startOfWeek)).toEqual(Array(7).fill(first));
});

test.each(FIRST_DAYS)("a browser with no week data starts %s on %s too", (tag, first) => {
  const { region } = new Intl.Locale(tag).maximize();
  class Locale {
    maximize = () => ({ region });
  }
  vi.stubGlobal("Intl", Object.create(Intl, { Locale: { value: Locale } }));
  activateLocale("en", tag, {});
  expect(startOfWeek(WEDNESDAY)).toBe(first);
});

test("Sunday's daily is hard and Monday's easy where the week starts on Sunday", () => {
  activateLocale("en", "en-US", {});
  const levelOn = (date) => difficultyOf({ variant: "yukon", deal: 1, kind: "daily", date });
  expect([SUNDAY, MONDAY].map(levelOn)).toEqual(["hard", "easy"]);
});
