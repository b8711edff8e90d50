import { currentLocale } from "../language/i18n";

/** A length of time as a clock shows it: "4:05", or "1:04:05" from an hour up. */
export function formatDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const twoDigits = (value: number) => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const hoursAndMinutes =
    minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${hoursAndMinutes}:${twoDigits(seconds)}`;
}

const NO_VALUE = "–";

/** A share from 0 to 1. Rounding never gives 0% or 100% unless the share is exactly that. */
export function formatPercent(share: number | null): string {
  if (share === null) return NO_VALUE;
  const rounded = Math.round(100 * share);
  const shown = share > 0 && share < 1 ? Math.min(Math.max(rounded, 1), 99) : rounded;
  const text = (shown / 100).toLocaleString(currentLocale(), { style: "percent" });
  return rounded === 0 && share > 0 ? `<${text}` : text;
}

export const formatNumber = (value: number | null): string =>
  value?.toLocaleString(currentLocale()) ?? NO_VALUE;

export const formatOptionalDuration = (ms: number | null): string =>
  ms === null ? NO_VALUE : formatDuration(ms);
