/** Which language this page speaks, and the fetching of its words. */

import { activateLocale, addMessages, currentLanguage } from "../language/i18n";
import {
  bestLanguage,
  LANGUAGE_KEYS,
  type Language,
  localeFor,
  localizedPath,
  splitLanguagePrefix,
} from "../language/languages";
import { storedRecord } from "./storedRecord";

type LanguageChoice = Language | "browser";

const languageSetting = storedRecord<{ chosen: LanguageChoice }>(
  "northlight.language",
  { chosen: "browser" },
  { chosen: ["browser", ...LANGUAGE_KEYS] },
);

/** What this player reads where the address names no language. */
function usual(): Language {
  const { chosen } = languageSetting.peek();
  return chosen === "browser" ? bestLanguage(navigator.languages) : chosen;
}

let script = "";
let rest: Promise<void> | undefined;

async function fetchWords(language: Language, part: "first" | "rest") {
  const response = await fetch(script.replace(/js$/, `${language}.${part}.json`));
  // A busy server's refusal is JSON too.
  if (!response.ok) throw new Error(response.url);
  return response.json();
}

/**
 * Fetches the words that play begins with, which lie beside the page's first script. Offline, a
 * language that the device has never fetched gives way to one that it has.
 */
export async function loadLocale(firstScript: string): Promise<void> {
  script = firstScript;
  const wanted = splitLanguagePrefix(location.pathname).language ?? usual();
  for (const each of new Set([wanted, usual(), ...LANGUAGE_KEYS])) {
    const words = await fetchWords(each, "first").catch(() => null);
    if (words) return activateLocale(each, localeFor(each, navigator.languages), words);
  }
  throw new Error("No language could be fetched.");
}

/** Code that is fetched after the deal waits for this, and may then use any message. */
export function allWords(): Promise<void> {
  rest ??= fetchWords(currentLanguage(), "rest").then(addMessages, (error) => {
    rest = undefined;
    throw error;
  });
  return rest;
}

/** A new service worker cannot read the setting, but keeps any language that it is asked for. */
export const keepWords = (): Promise<unknown> =>
  fetchWords(currentLanguage(), "first").catch(() => {});

/** The page's own address. It names the language only if a reload would otherwise lose it. */
export const homePath = (): string =>
  currentLanguage() === usual() ? "/" : localizedPath(currentLanguage(), "/");

/** The setting, unless the address has overridden it. */
export const spokenChoice = (): LanguageChoice =>
  currentLanguage() === usual() ? languageSetting.value.chosen : currentLanguage();

/** Reloads the page in that language. Rejects, with nothing changed, if it cannot be fetched. */
export async function chooseLanguage(chosen: LanguageChoice): Promise<void> {
  const next = chosen === "browser" ? bestLanguage(navigator.languages) : chosen;
  await Promise.all([fetchWords(next, "first"), fetchWords(next, "rest")]);
  languageSetting.update({ chosen });
  if (next === currentLanguage()) return;
  // Any language that the address named would win over the setting.
  history.replaceState(history.state, "", localizedPath(next, "/"));
  location.reload();
}
