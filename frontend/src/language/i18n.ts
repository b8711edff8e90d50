/** The language being spoken. Lingui's macros compile to calls of `speaker`. */
import { i18n, type MessageDescriptor, type Messages } from "@lingui/core";
import type { Language } from "./languages";

export function activateLocale(
  currentLanguage: Language,
  currentLocale: string,
  messages: Messages,
): void {
  i18n.loadAndActivate({ locale: currentLanguage, locales: [currentLocale], messages });
}

export const addMessages = (messages: Messages): void => i18n.load(i18n.locale, messages);

export const language = (): Language => i18n.locale as Language;

/** The tag to give `Intl`. */
export const locale = (): string => i18n.locales?.[0] as string;

/**
 * A name that a language may inflect, by form. Each language chooses its own forms: where English
 * has {card}, a translation may ask for {card_acc} or {card_gender}.
 */
export type Noun = Readonly<Record<string, string>> & { readonly plain: string };

export const noun = (name: MessageDescriptor, values = {}): Noun =>
  new Proxy({} as Noun, {
    get: (_, form) => translator._({ ...name, values: { ...name.values, ...values, form } }),
  });

function filling(values: Record<string, unknown>, placeholder: string): unknown {
  const [name = "", form = "plain"] = placeholder.split("_");
  const value = values[name];
  // Lingui decodes escapes in the finished sentence, so a backslash has to go in as one.
  if (typeof value === "string") return value.replaceAll("\\", "\\x5c");
  return typeof value === "object" ? (value as Noun | null)?.[form] : value;
}

export const translator = {
  _: ({ id, message, values = {} }: MessageDescriptor): string =>
    i18n._(id, new Proxy(values, { get: filling }), { message }),
};
