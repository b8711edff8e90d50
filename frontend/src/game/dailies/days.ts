/**
 * The dates that have a daily deal. This is separate from deals.ts because the help pages, which
 * are rendered without a browser, need it too.
 */
import { isDay } from "../../ui/dates";

export const FIRST_DAY = "2026-01-01";

/** Whether the text names a real date on which there is, or will be, a daily deal. */
export const isDailyDate = (text: string): boolean => isDay(text) && text >= FIRST_DAY;
