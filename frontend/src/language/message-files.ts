/**
 * The files that exist once for each language: its compiled messages, which build/messages.ts writes
 * as two JSON lists, and the games' articles, which build/site.ts writes.
 */
import type { Messages } from "@lingui/core";
import type { Language } from "./languages.ts";

/** A hash of all the messages, which the build fills in. */
declare const MESSAGES_VERSION: string;
/** A message's id is its index in the two lists joined. This is the first id in the screens' list. */
declare const FIRST_SCREEN_MESSAGE: number;

export const messageFileName = (language: string, version: string): string =>
  `assets/messages.${language}.${version}.json`;

export const screenMessageFileName = (language: string, version: string): string =>
  `assets/screen-messages.${language}.${version}.json`;

export const articleFileName = (language: string, version: string): string =>
  `assets/articles.${language}.${version}.json`;

/** The language of a file of messages or of articles. Undefined for any other address. */
export const languageOfMessageFile = (url: string): Language | undefined =>
  /assets\/(?:messages|screen-messages|articles)\.(\w\w)\.\w+\.json$/.exec(url)?.[1] as
    | Language
    | undefined;

export const messagesUrl = (language: Language): string =>
  `/${messageFileName(language, MESSAGES_VERSION)}`;

export const fetchMessages = (language: Language): Promise<Messages> =>
  fetchJson(messagesUrl(language));

export async function fetchScreenMessages(language: Language): Promise<Messages> {
  const list = await fetchJson<Messages>(`/${screenMessageFileName(language, MESSAGES_VERSION)}`);
  return Object.fromEntries(
    Object.values(list).map((message, index) => [FIRST_SCREEN_MESSAGE + index, message]),
  );
}

export async function fetchJson<T>(url: string): Promise<T> {
  const response = await fetch(url);
  // A busy server's refusal is JSON too, and must not be taken for the file.
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return response.json();
}
