import { currentLocale } from "../language/i18n";

/** A length of time as a clock shows it: "4:05", or "1:04:05" from an hour up. */
export function formatDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (value: number) => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${front}:${two(seconds)}`;
}

const NOTHING = "–";

/** Only none reads as 0%, and only all as 100%. */
export function formatPercent(share: number | null): string {
  if (share === null) return NOTHING;
  const rounded = Math.round(100 * share);
  const shown = share > 0 && share < 1 ? Math.min(Math.max(rounded, 1), 99) : rounded;
  const text = (shown / 100).toLocaleString(currentLocale(), { style: "percent" });
  return rounded === 0 && share > 0 ? `<${text}` : text;
}

export const formatNumber = (value: number | null): string =>
  value?.toLocaleString(currentLocale()) ?? NOTHING;

export const formatOptionalDuration = (ms: number | null): string =>
  ms === null ? NOTHING : formatDuration(ms);
