/** The site's languages, each with its name in that language. */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  ja: "日本語",
  pt: "Português",
  ru: "Русский",
} as const;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_KEYS = Object.keys(LANGUAGES) as Language[];
export const TRANSLATED_LANGUAGES = LANGUAGE_KEYS.filter((key) => key !== "en");

export const isLanguage = (key: string | undefined): key is Language =>
  LANGUAGE_KEYS.includes(key as Language);

const languageOf = (tag: string): string | undefined => tag.toLowerCase().split("-")[0];

/** The first of a browser's languages that the site has, or else English. */
export const bestLanguage = (tags: readonly string[]): Language =>
  tags.map(languageOf).find(isLanguage) ?? "en";

/** The tag that dates and numbers follow: the browser's own for that language, such as de-AT. */
export function localeFor(language: Language, tags: readonly string[]): string {
  const regional = tags.find((tag) => languageOf(tag) === language && /^\w\w-[A-Z]{2}$/.test(tag));
  return regional ?? (language === "en" ? "en-GB" : language);
}

/** "/de/russian" is the page "/russian" in German. English has no prefix. */
export function splitLanguagePrefix(path: string): {
  language: Language | undefined;
  page: string;
} {
  const [, first, ...rest] = path.split("/");
  return isLanguage(first) && first !== "en"
    ? { language: first, page: `/${rest.join("/")}` }
    : { language: undefined, page: path };
}

export const localizedPath = (language: Language, page: string): string =>
  language === "en" ? page : `/${language}${page}`;
