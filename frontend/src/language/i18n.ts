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

/** Adds to the active language's messages. */
export const addMessages = (messages: Messages): void => i18n.load(i18n.locale, messages);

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

/** A noun inside `phrase`, whose {card} takes whichever form is read from the result. */
export const qualifiedNoun = (phrase: MessageDescriptor, card: Noun): Noun =>
  new Proxy({} as Noun, {
    get: (_, form: string) => translator._({ ...phrase, values: { card: card[form] } }),
  });

/** For a sentence that may begin with a noun. */
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const uncapitalised = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/**
 * The value for a placeholder such as {count}, {card_acc} for one form of a noun, or {move_lower}
 * for a text without its opening capital.
 */
function placeholderValue(values: Record<string, unknown>, placeholder: string): unknown {
  const [name = "", form = "plain"] = placeholder.split("_");
  const value = values[name];
  // Lingui decodes escapes in the finished sentence, so a backslash must itself be escaped.
  if (typeof value === "string") {
    return (form === "lower" ? uncapitalised(value) : value).replaceAll("\\", "\\x5c");
  }
  return typeof value === "object" ? (value as Noun | null)?.[form] : value;
}

/** lingui.config.ts points the macros here. The method's name is the one that they call. */
export const translator = {
  _: ({ id, message, values = {} }: MessageDescriptor): string =>
    i18n._(id, new Proxy(values, { get: placeholderValue }), { message }),
};
