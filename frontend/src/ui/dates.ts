/**
 * Calendar days, written YYYY-MM-DD so that they compare as text. Arithmetic on them is done in
 * UTC, where every day has 24 hours.
 */
import { currentLocale } from "../language/i18n";

const DAY_MS = 24 * 60 * 60 * 1000;

const dayOf = (utcMidnight: number): string => new Date(utcMidnight).toISOString().slice(0, 10);

/** The date on the device's own calendar at that moment. */
export function localDay(moment: number): string {
  const local = new Date(moment);
  return dayOf(new Date(0).setUTCFullYear(local.getFullYear(), local.getMonth(), local.getDate()));
}

export const addDays = (day: string, days: number): string =>
  dayOf(Date.parse(day) + days * DAY_MS);

/** From 0 for Monday to 6 for Sunday, in any locale. */
export const weekday = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;

export const startOfMonth = (day: string): string => `${day.slice(0, 7)}-01`;

/** The first day of the month that is `months` months after this day's month. */
export function addMonths(day: string, months: number): string {
  const first = new Date(startOfMonth(day));
  return dayOf(first.setUTCMonth(first.getUTCMonth() + months));
}

/** Whether the text names a real date. `Date.parse` alone would read 30 February as 2 March. */
export function isDay(text: string): boolean {
  const midnight = Date.parse(text);
  return !Number.isNaN(midnight) && dayOf(midnight) === text;
}

const STYLES = {
  full: { weekday: "long", day: "numeric", month: "long", year: "numeric" },
  long: { day: "numeric", month: "long", year: "numeric" },
  weekday: { weekday: "long", day: "numeric", month: "long" },
  medium: { day: "numeric", month: "short", year: "numeric" },
  short: { day: "numeric", month: "short" },
  month: { month: "long", year: "numeric" },
  monthOnly: { month: "short" },
  weekdayOnly: { weekday: "long" },
  shortWeekdayOnly: { weekday: "short" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;
type DateStyle = keyof typeof STYLES;

// Making a formatter costs a hundred times as much as using one.
const formatters: Record<string, Intl.DateTimeFormat> = {};

export function formatDay(day: string, style: DateStyle = "long"): string {
  const key = `${currentLocale()} ${style}`;
  formatters[key] ??= new Intl.DateTimeFormat(currentLocale(), {
    ...STYLES[style],
    timeZone: "UTC",
  });
  const text = formatters[key].format(Date.parse(day));
  // Browsers differ on a comma after the British weekday.
  return currentLocale() === "en-GB" ? text.replace(",", "") : text;
}

/** Formats a timestamp as a local time. With `dateStyle`, the date is included. */
export const formatMoment = (moment: number, dateStyle?: "medium"): string =>
  new Date(moment).toLocaleString(currentLocale(), { dateStyle, timeStyle: "short" });

/** `firstDay` runs from 1 for Monday to 7 for Sunday. */
type WeekInfo = { readonly firstDay: number };

/** For Firefox, which has no week data: the regions of our languages whose week starts on Sunday. */
const SUNDAY_FIRST = "BR CA CO DO GT HN IN JM JP KE MX MZ NI PA PE PH PK PR PT PY SG SV US VE ZA";

function firstDayOfWeek(): number {
  const intlLocale: { getWeekInfo?: () => WeekInfo; weekInfo?: WeekInfo; region?: string } =
    new Intl.Locale(currentLocale()).maximize();
  const weekInfo = intlLocale.getWeekInfo?.() ?? intlLocale.weekInfo;
  return weekInfo?.firstDay ?? (SUNDAY_FIRST.split(" ").includes(intlLocale.region ?? "") ? 7 : 1);
}

export const startOfWeek = (day: string): string =>
  addDays(day, -((weekday(day) + 8 - firstDayOfWeek()) % 7));

/** The seven days of the week that holds this one. */
export function weekOf(day: string): string[] {
  const first = startOfWeek(day);
  return Array.from({ length: 7 }, (_, days) => addDays(first, days));
}
