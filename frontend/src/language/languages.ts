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

/** A tag's region, which follows any script: two letters, or three digits as in es-419. */
const regionOf = (tag: string): string | undefined =>
  /^\w\w(?:-[a-z]{4})?-([a-z]{2}|\d{3})\b/i.exec(tag)?.[1]?.toUpperCase();

/** The tag that dates and numbers follow: the language with the browser's region for it, as de-AT. */
export function localeFor(language: Language, tags: readonly string[]): string {
  const region = tags
    .filter((tag) => languageOf(tag) === language)
    .map(regionOf)
    .find(Boolean);
  if (region) return `${language}-${region}`;
  return language === "en" ? "en-GB" : language;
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

/** Marks the address at which an installed app starts. */
export const APP_START_QUERY = "?app";
