import { VARIANTS } from "../engine";
import type { GameSpec } from "../sync/library";
import { formatDay } from "../ui/dates";

/** The variant's name where space is short. */
export const variantName = ({ variant }: GameSpec): string =>
  VARIANTS[variant].title.replace(" (Classic)", "");

export function dealName({ kind, date, deal }: GameSpec): string {
  if (date !== null) return `Daily, ${formatDay(date, "medium")}`;
  return `${kind === "winnable" ? "Winnable ·" : "Deal"} ${deal}`;
}

/** What the button says that leads back to a waiting game. */
export const wayBackTo = ({ date }: GameSpec): string =>
  date === null ? "Back to your game" : "Back to the daily";
