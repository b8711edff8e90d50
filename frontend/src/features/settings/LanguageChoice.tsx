import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { settings } from "../../game/settings";
import { currentLanguage } from "../../language/i18n";
import { LANGUAGE_KEYS, LANGUAGES, type Language, localizedPath } from "../../language/languages";
import { COURT_LETTERS, type CourtLetters } from "../../table/types";
import { RadioGroup } from "../../ui/controls";
import { chooseLanguage, shownLanguageSetting } from "../../ui/language";
import type { FeatureProps } from "../props";

const NATIVE_COURT_LETTERS: Record<string, CourtLetters> = {
  de: "BDK",
  fr: "VDR",
  pt: "VDR",
  ru: "ВДК",
};

/**
 * The choice of language. If the language has its own letters for the Jack, Queen and King, or such
 * letters are in use, it also offers a choice of letters.
 */
export function LanguageChoice({ library }: FeatureProps): JSX.Element {
  const [error, setError] = useState("");
  const { courts } = settings.value;
  const offered = COURT_LETTERS.filter((each) =>
    ["JQK", courts, NATIVE_COURT_LETTERS[currentLanguage()]].includes(each),
  );

  async function choose(select: HTMLSelectElement): Promise<void> {
    const refuse = (why: string) => {
      select.value = shownLanguageSetting();
      setError(why);
    };
    setError("");
    if (library.sync.isOnlyInMemory()) {
      refuse(
        t`The language cannot be changed yet. That would reload the page, and not every move has been saved.`,
      );
      return;
    }
    await chooseLanguage(select.value as Language | "browser").catch(() =>
      refuse(t`That language is not on this device yet. Try again when you are online.`),
    );
  }

  return (
    <>
      <div class="stack tight">
        <label class="field">
          {t`Language`}
          <select
            class="input"
            value={shownLanguageSetting()}
            onChange={(event) => choose(event.currentTarget)}
          >
            <option value="browser">
              {t({ message: "Same as my browser", comment: "A choice in the list of languages." })}
            </option>
            {LANGUAGE_KEYS.map((key) => (
              <option key={key} value={key} lang={key} translate={false}>
                {LANGUAGES[key]}
              </option>
            ))}
          </select>
        </label>
        {error && (
          <p class="error" role="alert">
            {error}
          </p>
        )}
        {currentLanguage() !== "en" && (
          <a class="note" href={localizedPath(currentLanguage(), "/privacy#translations")}>
            {t`About this translation`}
          </a>
        )}
      </div>
      {offered.length > 1 && (
        <RadioGroup
          legend={t`Letters for Jack, Queen and King`}
          options={offered.map((each) => [each, [...each].join(" ")])}
          value={courts}
          onChange={(chosen) => settings.update({ courts: chosen })}
        />
      )}
    </>
  );
}
