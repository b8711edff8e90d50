/** Fetches the daily deals from the server, and caches the coming week's for playing offline. */
import { t } from "@lingui/core/macro";
import { type ReadonlySignal, signal } from "@preact/signals";
import { DAILY_KEYS, type VariantKey } from "../../engine";
import { abortAfter } from "../../sync";
import { addDays, formatDay } from "../../ui/dates";
import { retryUntilDone } from "../../ui/retry";
import { currentDay, today } from "../../ui/today";
import { PlayerError } from "../errors";
import {
  type DailyDeal,
  type DayDeals,
  type DealsByDate,
  dailyInPageHead,
  isDayDeals,
  loadCachedDailies,
  saveCachedDailies,
} from "./cache";
import { FIRST_DAY, isDailyDate } from "./days";

/** How many players have made a move in a daily, and what share of them won. */
export interface DailyTurnout {
  readonly players: number;
  readonly won_percent: number;
}
/** The server's answer for one date. */
export type DayReport = Record<VariantKey, DailyDeal & { readonly turnout: DailyTurnout | null }>;

const DAYS_KEPT_AHEAD = 7;
const DAYS_KEPT_BEHIND = 31;
/**
 * A daily opens this many days before its date, because a friend who shares it from UTC+14 can be
 * two dates ahead of a player in UTC−11.
 */
const DAYS_OPEN_EARLY = 2;
const REQUEST_TIMEOUT_MS = 8000;

/** The server has answered that a date has no daily, so asking again would not help. */
class NoSuchDaily extends PlayerError {}

const days = signal(loadCachedDailies());
export const cachedDailies: ReadonlySignal<DealsByDate> = days;

/** Asks the server, and caches the deals. Rejects with a `PlayerError`. */
export async function fetchDay(date: string): Promise<DayReport> {
  const signal = abortAfter(REQUEST_TIMEOUT_MS);
  const response = await fetch(`/api/v1/daily/${date}/`, { signal }).catch(() => null);
  const body = await response?.json().catch(() => null);
  if (!isDayDeals(body?.deals)) {
    const day = formatDay(date);
    if (response?.status === 404 && body?.code)
      throw new NoSuchDaily(t`There is no daily deal for ${day} yet.`);
    throw new PlayerError(
      t`The daily deal for ${day} is not on this device, and the server cannot be reached.`,
    );
  }
  addToCache(date, body.deals);
  return body.deals;
}

function addToCache(date: string, report: DayDeals): void {
  const deals = Object.fromEntries(
    DAILY_KEYS.map((key) => [key, { deal: report[key].deal, difficulty: report[key].difficulty }]),
  ) as DayDeals;
  days.value = { ...loadCachedDailies(), ...days.peek(), [date]: deals };
  const oldest = addDays(today.peek(), -DAYS_KEPT_BEHIND);
  saveCachedDailies(
    Object.fromEntries(Object.entries(days.peek()).filter(([day]) => day >= oldest)),
  );
}

/** The deal number of a daily, from the cache if it is there. Rejects with a `PlayerError`. */
export async function dailyDeal(date: string, variant: VariantKey): Promise<number> {
  if (!isDailyDate(date)) {
    throw new PlayerError(
      t`There is no daily deal for that date. They began on ${{ day: formatDay(FIRST_DAY) }}.`,
    );
  }
  if (date > addDays(currentDay(), DAYS_OPEN_EARLY)) {
    throw new PlayerError(t`That daily deal opens on ${{ day: formatDay(date) }}.`);
  }
  return (days.peek()[date] ?? dailyInPageHead(date) ?? (await fetchDay(date)))[variant].deal;
}

/** The kind of a daily that is started now. One opened early, by a link, is not late. */
export const dailyKind = (date: string): "daily" | "archive" =>
  date >= currentDay() ? "daily" : "archive";

async function fetchWeek(from: string): Promise<void> {
  try {
    for (let ahead = 0; ahead <= DAYS_KEPT_AHEAD; ahead++) {
      const date = addDays(from, ahead);
      if (isDailyDate(date) && !days.peek()[date]) await fetchDay(date);
    }
  } catch (error) {
    if (!(error instanceof NoSuchDaily)) throw error;
  }
}

/** Caches the coming week's deals, now and whenever the date changes. */
export function prefetchDailies(): void {
  today.subscribe((date) => {
    // When the date changes, the next call takes over any retries.
    void retryUntilDone(async () => date === today.peek() && fetchWeek(date));
  });
}
