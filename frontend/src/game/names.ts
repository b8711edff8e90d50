import { VARIANTS } from "../engine";
import type { GameSpec } from "../sync/library";
import { formatDay } from "../ui/dates";
import { titled } from "../ui/format";
import { difficultyOf } from "./winnable";

/** The variant's name where space is short. */
export const variantName = ({ variant }: GameSpec): string =>
  VARIANTS[variant].title.replace(" (Classic)", "");

/** "Deal 7", "Hard · 101654" or "Daily, 2 Mar 2026 · Easy". */
export function dealName(game: GameSpec): string {
  const { kind, date, deal } = game;
  const difficulty = titled(difficultyOf(game) ?? "");
  if (date !== null) return `Daily, ${formatDay(date, "medium")} · ${difficulty}`;
  if (kind === "winnable") return `${difficulty || "Winnable"} · ${deal}`;
  return difficulty ? `Deal ${deal} · ${difficulty}` : `Deal ${deal}`;
}

/** What the button says that leads back to a waiting game. */
export const wayBackTo = ({ date }: GameSpec): string =>
  date === null ? "Back to your game" : "Back to the daily";
