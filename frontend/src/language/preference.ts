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
    // The player is already warned of blocked storage, and the address carries the language.
  }
}

/** The language that a setting stands for. It applies wherever the address names none. */
export const languageOfSetting = (setting = readLanguageSetting()): Language =>
  setting === "browser" ? bestLanguage(navigator.languages) : setting;

let requested: Language | undefined;

/**
 * The language that this page was opened in. The page shows another only if this one cannot be
 * downloaded, and that other must never reach the address or the setting.
 */
export function requestedLanguage(): Language {
  requested ??= splitLanguagePrefix(location.pathname).language ?? languageOfSetting();
  return requested;
}
