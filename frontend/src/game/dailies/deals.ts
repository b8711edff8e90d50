import { t } from "@lingui/core/macro";
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { DAILY_KEYS, type VariantKey } from "../../engine";
import { abortAfter } from "../../sync";
import { addDays, formatDay } from "../../ui/dates";
import { currentDay, today } from "../../ui/today";
import { PlayerError } from "../errors";
import { FIRST_DAY, isDailyDate } from "./days";
import {
  type DailyDeal,
  type DayDeals,
  type DealsByDate,
  isDayDeals,
  loadDays,
  saveDays,
} from "./store";

export interface DailyTurnout {
  readonly players: number;
  readonly won_percent: number;
}
export type DayReport = Record<VariantKey, DailyDeal & { readonly turnout: DailyTurnout | null }>;

const DAYS_KEPT_AHEAD = 7;
const DAYS_KEPT_BEHIND = 31;
/** A link from UTC+14 can reach UTC−11 two dates early. */
const DAYS_OPEN_EARLY = 2;
const PATIENCE_MS = 8000;

const days = signal(loadDays());
export const cachedDailies: ReadonlySignal<DealsByDate> = days;

/** Asks the server, and keeps the deals. Rejects with a sentence. */
export async function fetchDay(date: string): Promise<DayReport> {
  const signal = abortAfter(PATIENCE_MS);
  const response = await fetch(`/api/v1/daily/${date}/`, { signal }).catch(() => null);
  const body = await response?.json().catch(() => null);
  if (!isDayDeals(body?.deals)) {
    const day = formatDay(date);
    if (response?.status === 404 && body?.code)
      throw new PlayerError(t`There is no daily deal for ${day} yet.`);
    throw new PlayerError(
      t`The daily deal for ${day} is not on this device, and the server cannot be reached.`,
    );
  }
  keep(date, body.deals);
  return body.deals;
}

function keep(date: string, report: DayDeals): void {
  const deals = Object.fromEntries(
    DAILY_KEYS.map((key) => [key, { deal: report[key].deal, difficulty: report[key].difficulty }]),
  ) as DayDeals;
  days.value = { ...loadDays(), ...days.peek(), [date]: deals };
  const oldest = addDays(today.peek(), -DAYS_KEPT_BEHIND);
  saveDays(Object.fromEntries(Object.entries(days.peek()).filter(([day]) => day >= oldest)));
}

/** Rejects with a sentence. */
export async function dailyDeal(date: string, variant: VariantKey): Promise<number> {
  if (!isDailyDate(date)) {
    throw new PlayerError(
      t`There is no daily deal for that date. They began on ${{ day: formatDay(FIRST_DAY) }}.`,
    );
  }
  if (date > addDays(currentDay(), DAYS_OPEN_EARLY)) {
    throw new PlayerError(t`That daily deal opens on ${{ day: formatDay(date) }}.`);
  }
  return (days.peek()[date] ?? (await fetchDay(date)))[variant].deal;
}

/** The kind of a daily that is started now. One opened early, by a link, is not late. */
export const dailyKind = (date: string): "daily" | "archive" =>
  date >= currentDay() ? "daily" : "archive";

async function fetchWeek(from: string): Promise<void> {
  for (let ahead = 0; ahead <= DAYS_KEPT_AHEAD && navigator.onLine; ahead++) {
    const date = addDays(from, ahead);
    if (isDailyDate(date) && !days.peek()[date]) await fetchDay(date);
  }
}

/** Keeps the coming week on the device, topping it up each day and on coming back online. */
export function prefetchDailies(): void {
  // Nobody is waiting for these, and `dailyDeal` explains a missing one when it is wanted.
  const topUp = () => void fetchWeek(today.value).catch(() => undefined);
  effect(topUp);
  addEventListener("online", topUp);
}
