/**
 * Downloads the player's translation. The build makes this module a small script of its own, which
 * runs as soon as it arrives, so that the translation is downloaded at the same time as the main
 * script. Whatever this module imports joins that small script, so it must import no library.
 */
import type { Messages } from "@lingui/core";
import { LANGUAGE_KEYS, type Language } from "../language/languages";
import { fetchMessages, messagesUrl } from "../language/message-files";
import { languageOfSetting, requestedLanguage } from "../language/preference";
import { retryUntilDone } from "../ui/retry";

const ATTEMPTS_BEFORE_FALLBACK = 3;

interface Translation {
  readonly language: Language;
  readonly messages: Messages;
}

/** The languages that the service worker has cached. `caches` is undefined over plain http. */
async function cachedLanguages(): Promise<Language[]> {
  const isCached = async (language: Language) => globalThis.caches?.match(messagesUrl(language));
  const found = await Promise.all(LANGUAGE_KEYS.map((key) => isCached(key).catch(() => false)));
  return LANGUAGE_KEYS.filter((_, index) => found[index]);
}

/**
 * The languages to try if the requested one cannot be downloaded: the one in Settings, the
 * browser's, English, and then any that the device has cached.
 */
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

// The browser loads its data on languages when a number is first formatted, which is slow on a
// phone. Doing that now, while the page waits for the network, keeps it out of the first deal.
(0).toLocaleString(requestedLanguage());
