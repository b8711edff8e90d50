/**
 * Downloads the player's translation. The build makes this module a small script of its own, which
 * runs as soon as it arrives, so that the translation travels beside the main script and not after
 * it. Whatever it imports joins that script, so it must import no library.
 */
import type { Messages } from "@lingui/core";
import { LANGUAGE_KEYS, type Language } from "../language/languages";
import { fetchMessages, messagesUrl } from "../language/messageFiles";
import { languageOfSetting, requestedLanguage } from "../language/preference";
import { retryUntilDone } from "../ui/retry";

const ATTEMPTS_BEFORE_FALLBACK = 3;

interface Translation {
  readonly language: Language;
  readonly messages: Messages;
}

/** The languages that the service worker holds. Plain http has no `caches`. */
async function cachedLanguages(): Promise<Language[]> {
  const isCached = async (language: Language) => globalThis.caches?.match(messagesUrl(language));
  const found = await Promise.all(LANGUAGE_KEYS.map((key) => isCached(key).catch(() => false)));
  return LANGUAGE_KEYS.filter((_, index) => found[index]);
}

/** What the player is likely to read, then English, then what the device has shown before. */
const fallbackLanguages = async (): Promise<Language[]> => [
  languageOfSetting(),
  languageOfSetting("browser"),
  "en",
  ...(await cachedLanguages()),
];

function showLoadFailure(isShown: boolean): void {
  document.getElementById("load-failed")?.toggleAttribute("hidden", !isShown);
}

let attempts = 0;

async function attemptDownload(): Promise<Translation> {
  const mayFallBack = ++attempts >= ATTEMPTS_BEFORE_FALLBACK;
  const fallbacks = mayFallBack ? await fallbackLanguages() : [];
  for (const language of new Set([requestedLanguage(), ...fallbacks])) {
    const messages = await fetchMessages(language).catch(() => null);
    if (messages) {
      showLoadFailure(false);
      return { language, messages };
    }
  }
  showLoadFailure(mayFallBack);
  throw new Error("No translation could be downloaded.");
}

export const translation: Promise<Translation> = retryUntilDone(attemptDownload);
