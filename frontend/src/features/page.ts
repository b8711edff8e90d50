import type { VariantKey } from "../engine";
import type { Library } from "../sync/library";

export type PanelName =
  "new" | "menu" | "settings" | "keys" | "daily" | "stats" | "history" | "data";

/** What a panel may ask of the page. Whatever puts a game on the table also closes the panel. */
export interface Actions {
  resume(id: string): void;
  /** Starts the deal afresh, as a numbered game. */
  playAfresh(variant: VariantKey, deal: number): void;
  /** Resumes that date's daily or starts it. Explains itself if the deal cannot be had. */
  playDaily(date: string, variant: VariantKey): Promise<void>;
  open(panel: PanelName): void;
  /** Shows a short passing message, which screen readers hear too. */
  say(message: string): void;
}

export interface PanelProps {
  readonly library: Library;
  readonly actions: Actions;
  readonly onClose: () => void;
}
