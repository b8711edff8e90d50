/**
 * Recognises the landing pages, which are addresses for search engines to list: one for each
 * variant, such as /russian, and /daily. Each may start with a language, as in /de/russian. Unlike
 * the links of links.ts they name no deal, so switcher.ts picks the game that they put on the
 * table.
 */
import { isVariantKey, type VariantKey } from "../engine";
import { splitLanguagePrefix } from "../language/languages";
import type { GameSpec } from "../sync/library";

/** A variant's page, or /daily, which opens today's daily. */
export type LandingPage =
  { readonly to: "variant"; readonly variant: VariantKey } | { readonly to: "today" };

export function parseLandingPage(path: string): LandingPage | null {
  const name = splitLanguagePrefix(path).page.slice(1);
  if (isVariantKey(name)) return { to: "variant", variant: name };
  return name === "daily" ? { to: "today" } : null;
}

/**
 * Whether the landing page at `path` is about this game, so that the address need not change.
 * /daily is about a daily of any date, and a variant's page about any game of that variant but a
 * daily.
 */
export function isLandingPageFor(path: string, { variant, date }: GameSpec): boolean {
  const landing = parseLandingPage(path);
  const isDaily = date !== null;
  if (landing?.to === "today") return isDaily;
  return landing?.variant === variant && !isDaily;
}
