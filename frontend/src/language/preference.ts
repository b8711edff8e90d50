/**
 * Which language the player wants. It reads localStorage itself, and not through `storedRecord`,
 * because it runs before the main script has arrived.
 */
import {
  APP_START_QUERY,
  bestLanguage,
  isLanguage,
  type Language,
  splitLanguagePrefix,
} from "./languages";

const KEY = "northlight.language";
const VERSION = 1;

export type LanguageSetting = Language | "browser";

interface Stored {
  /** Absent until the player chooses. */
  readonly chosen?: LanguageSetting;
  /** The language of the last address that named one. It is kept only until the player chooses. */
  readonly visited?: Language;
}

function read(): Stored {
  try {
    const { chosen, visited } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    if (chosen === "browser" || isLanguage(chosen)) return { chosen };
    return isLanguage(visited) ? { visited } : {};
  } catch {
    return {};
  }
}

function write(stored: Stored): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...stored }));
  } catch {
    // The page warns of blocked storage elsewhere, and the address still names the language.
  }
}

export const readLanguageSetting = (): LanguageSetting => read().chosen ?? "browser";

export const saveLanguageSetting = (chosen: LanguageSetting): void => write({ chosen });

/** Makes this the language of addresses that name none, unless the player has chosen one. */
export function rememberVisitedLanguage(visited: Language): void {
  if (!read().chosen) write({ visited });
}

/** The language that a setting stands for. */
export const languageOfSetting = (setting = readLanguageSetting()): Language =>
  setting === "browser" ? bestLanguage(navigator.languages) : setting;

/**
 * The language that the address asks for. An installed app starts at the same address for ever, so
 * that address gives way to a language that the player has chosen.
 */
export function languageOfAddress(): Language | undefined {
  if (location.search === APP_START_QUERY && read().chosen) return undefined;
  return splitLanguagePrefix(location.pathname).language;
}

let requested: Language | undefined;

/**
 * The language that this page was opened in. If it cannot be downloaded, the page shows a fallback
 * language, which must never be written to the address or the setting.
 */
export function requestedLanguage(): Language {
  requested ??= languageOfAddress() ?? read().visited ?? languageOfSetting();
  return requested;
}
