/** Each language's compiled messages are one JSON list, which build/messages.ts writes. */
import type { Messages } from "@lingui/core";
import type { Language } from "./languages.ts";

/** A hash of all the messages, which the build fills in. */
declare const MESSAGES_VERSION: string;

export const messageFileName = (language: string, version: string): string =>
  `assets/messages.${language}.${version}.json`;

export const languageOfMessageFile = (url: string): Language | undefined =>
  /assets\/messages\.(\w\w)\.\w+\.json$/.exec(url)?.[1] as Language | undefined;

export const messagesUrl = (language: Language): string =>
  `/${messageFileName(language, MESSAGES_VERSION)}`;

export async function fetchMessages(language: Language): Promise<Messages> {
  const response = await fetch(messagesUrl(language));
  // A busy server's refusal is JSON too, and must not be taken for messages.
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return response.json();
}
