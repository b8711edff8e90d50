/** The language as it appears in the address and in Settings. */
import { currentLanguage } from "../language/i18n";
import { isLanguage, localizedPath } from "../language/languages";
import { fetchMessages } from "../language/message-files";
import {
  type LanguageSetting,
  languageOfAddress,
  languageOfSetting,
  readLanguageSetting,
  rememberVisitedLanguage,
  requestedLanguage,
  saveLanguageSetting,
} from "../language/preference";

/**
 * Remembers the address's language, if its download succeeded, and the language of any link to
 * another translation that the player follows. English needs the second: its addresses name none.
 */
export function rememberLanguage(): void {
  if (languageOfAddress() === currentLanguage()) rememberVisitedLanguage(currentLanguage());
  document.addEventListener("click", ({ target }) => {
    const language = (target as Element).closest?.("a")?.hreflang;
    if (isLanguage(language)) saveLanguageSetting(language);
  });
}

/** The game's own address. It names the language only if that is not the setting's. */
export function homePath(): string {
  const language = requestedLanguage();
  return language === languageOfSetting() ? "/" : localizedPath(language, "/");
}

/** What Settings shows as selected: the stored setting, unless the page is in another language. */
export const shownLanguageSetting = (): LanguageSetting =>
  currentLanguage() === languageOfSetting() ? readLanguageSetting() : currentLanguage();

/** Reloads the page in that language. Rejects, with nothing changed, if it cannot be downloaded. */
export async function chooseLanguage(setting: LanguageSetting): Promise<void> {
  const language = languageOfSetting(setting);
  await fetchMessages(language);
  saveLanguageSetting(setting);
  if (language === currentLanguage() && language === requestedLanguage()) return;
  // A language in the address wins over the setting, so the old one must not stay there.
  history.replaceState(history.state, "", localizedPath(language, "/"));
  location.reload();
}
