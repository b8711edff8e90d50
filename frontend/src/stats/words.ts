import { formatDuration } from "../panels/format";

const NOTHING = "–";

/** Only none reads as 0%, and only all as 100%. */
export function percent(share: number | null): string {
  if (share === null) return NOTHING;
  const rounded = Math.round(100 * share);
  if (rounded === 0 && share > 0) return "<1%";
  return `${share < 1 ? Math.min(rounded, 99) : 100}%`;
}

export const amount = (value: number | null): string => value?.toLocaleString("en") ?? NOTHING;

export const duration = (ms: number | null): string => (ms === null ? NOTHING : formatDuration(ms));
