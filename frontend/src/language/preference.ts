/**
 * Which language the player wants. It reads localStorage itself, and not through `storedRecord`,
 * because it runs before the main script has arrived.
 */
import { bestLanguage, isLanguage, type Language, splitLanguagePrefix } from "./languages";

const KEY = "northlight.language";
const VERSION = 1;

export type LanguageSetting = Language | "browser";

export function readLanguageSetting(): LanguageSetting {
  try {
    const { chosen } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return isLanguage(chosen) ? chosen : "browser";
  } catch {
    return "browser";
  }
}

export function saveLanguageSetting(chosen: LanguageSetting): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, chosen }));
  } catch {
    // The page warns of blocked storage elsewhere, and the address still names the language.
  }
}

/** The language that a setting stands for. It applies wherever the address names none. */
export const languageOfSetting = (setting = readLanguageSetting()): Language =>
  setting === "browser" ? bestLanguage(navigator.languages) : setting;

let requested: Language | undefined;

/**
 * The language that this page was opened in. If it cannot be downloaded, the page shows a fallback
 * language, which must never be written to the address or the setting.
 */
export function requestedLanguage(): Language {
  requested ??= splitLanguagePrefix(location.pathname).language ?? languageOfSetting();
  return requested;
}
