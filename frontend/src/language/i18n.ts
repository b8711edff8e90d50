/**
 * The page's active language, and the translator that Lingui's macros compile to. It adds one thing
 * to Lingui: nouns, such as the names of cards, that a translation can inflect.
 */
import { i18n, type MessageDescriptor, type Messages } from "@lingui/core";
import type { Language } from "./languages";

export const currentLanguage = (): Language => i18n.locale as Language;

/** The tag to give `Intl`: the language, with a region if one is known, such as de-AT. */
export const currentLocale = (): string => i18n.locales?.[0] as string;

/** Makes every later message, date and number follow this language. */
export function activateLocale(key: Language, tag: string, messages: Messages): void {
  i18n.loadAndActivate({ locale: key, locales: [tag], messages });
}

/**
 * A name that a language may inflect, by grammatical form. Each language chooses its own forms:
 * where English has {card}, a translation may ask for {card_acc} or {card_gender}.
 */
export type Noun = Readonly<Record<string, string>> & { readonly plain: string };

/** Reading a form from the result translates `name` with that form as its `form` value. */
export const noun = (name: MessageDescriptor, values = {}): Noun =>
  new Proxy({} as Noun, {
    get: (_, form) => translator._({ ...name, values: { ...name.values, ...values, form } }),
  });

/** The value for a placeholder such as {count}, or {card_acc} for one form of a noun. */
function placeholderValue(values: Record<string, unknown>, placeholder: string): unknown {
  const [name = "", form = "plain"] = placeholder.split("_");
  const value = values[name];
  // Lingui decodes escapes in the finished sentence, so a backslash must itself be escaped.
  if (typeof value === "string") return value.replaceAll("\\", "\\x5c");
  return typeof value === "object" ? (value as Noun | null)?.[form] : value;
}

/** lingui.config.ts points the macros here. The method's name is the one that they call. */
export const translator = {
  _: ({ id, message, values = {} }: MessageDescriptor): string =>
    i18n._(id, new Proxy(values, { get: placeholderValue }), { message }),
};
