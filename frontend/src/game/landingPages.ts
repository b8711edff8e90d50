/** The pages that a search leads to: a game's own, and the daily's. Each starts play at once. */
import { isVariantKey, type VariantKey } from "../engine";
import { currentLanguage } from "../language/i18n";
import { localizedPath, splitLanguagePrefix } from "../language/languages";
import type { GameSpec } from "../sync/library";

export type LandingPage =
  { readonly to: "game"; readonly variant: VariantKey } | { readonly to: "today" };

export function parseLandingPage(path: string): LandingPage | null {
  const name = splitLanguagePrefix(path).page.slice(1);
  if (isVariantKey(name)) return { to: "game", variant: name };
  return name === "daily" ? { to: "today" } : null;
}

/** Whether this page is about that game, so that its address can stay. */
export function isLandingPageFor(path: string, { variant, date }: GameSpec): boolean {
  const landing = parseLandingPage(path);
  if (landing?.to === "today") return date !== null;
  return landing?.variant === variant && date === null;
}

/** How to play, opened at what sets this game apart from Yukon. */
export const helpPath = (variant: VariantKey = "yukon"): string =>
  localizedPath(currentLanguage(), variant === "yukon" ? "/help" : `/help#${variant}`);
