/** The daily deals that this device keeps, so that they can be played offline. */
import { DAILY_KEYS, type VariantKey } from "../../engine";

export interface DailyDeal {
  readonly deal: number;
  readonly difficulty: string;
}
export type DayDeals = Readonly<Record<VariantKey, DailyDeal>>;
export type DealsByDate = Readonly<Record<string, DayDeals>>;

const KEY = "northlight.dailies";
const VERSION = 1;

export function isDayDeals(value: unknown): value is DayDeals {
  return DAILY_KEYS.every((key) => {
    const each = (value as Partial<DayDeals> | null | undefined)?.[key];
    return Number.isInteger(each?.deal) && typeof each?.difficulty === "string";
  });
}

/** Leaves out whatever cannot be read, which is then fetched again. */
export function loadCachedDailies(): DealsByDate {
  try {
    const { version, days } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    if (version !== VERSION) return {};
    return Object.fromEntries(
      Object.entries(days as DealsByDate).filter(([, day]) => isDayDeals(day)),
    );
  } catch {
    return {};
  }
}

/** The page at /daily lists the coming days' deals, so that it can deal without asking the API. */
export function dailyInPageHead(date: string): DayDeals | undefined {
  const meta = document.querySelector<HTMLMetaElement>("meta[name=daily-deals]");
  return meta ? JSON.parse(meta.content)[date] : undefined;
}

export function saveCachedDailies(days: DealsByDate): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, days }));
  } catch {
    // The player is already warned of blocked or full storage, and the deals stay in memory.
  }
}
