/**
 * The addresses that search engines list: one for each variant, such as /russian, and /daily. Each
 * puts a game on the table at once.
 */
import { isVariantKey, type VariantKey } from "../engine";
import { currentLanguage } from "../language/i18n";
import { localizedPath, splitLanguagePrefix } from "../language/languages";
import type { GameSpec } from "../sync/library";

export type LandingPage =
  { readonly to: "variant"; readonly variant: VariantKey } | { readonly to: "today" };

export function parseLandingPage(path: string): LandingPage | null {
  const name = splitLanguagePrefix(path).page.slice(1);
  if (isVariantKey(name)) return { to: "variant", variant: name };
  return name === "daily" ? { to: "today" } : null;
}

/** Whether the landing page at `path` is about this game, so that the address need not change. */
export function isLandingPageFor(path: string, { variant, date }: GameSpec): boolean {
  const landing = parseLandingPage(path);
  if (landing?.to === "today") return date !== null;
  return landing?.variant === variant && date === null;
}

/** The address of the rules, at the section on how this variant differs from Yukon. */
export const helpPath = (variant: VariantKey = "yukon"): string =>
  localizedPath(currentLanguage(), variant === "yukon" ? "/help" : `/help#${variant}`);
