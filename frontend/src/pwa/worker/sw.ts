/** The service worker. It holds one whole version of the page, in the languages that are in use. */
import { clientsClaim } from "workbox-core";
import {
  cleanupOutdatedCaches,
  createHandlerBoundToURL,
  type PrecacheEntry,
  precacheAndRoute,
} from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { isVariantKey } from "../../engine/variants";
import { bestLanguage, type Language, splitLanguagePrefix } from "../../language/languages";
import { ARTICLES, LanguagePacks, languageOfWords, NOT_FOUND } from "./packs";

declare const self: ServiceWorkerGlobalScope;

const GAME_PAGES = /^\/(join|daily|solver|play\/[\w-]+\/\w+|daily\/[\d-]+\/[\w-]+)?$/;
const SERVER_ONLY = /^\/(api\/|healthz|licences\.txt)/;
const PATIENCE_MS = 2500;

const files = self.__WB_MANIFEST as PrecacheEntry[];
const packs = new LanguagePacks(files);

precacheAndRoute(
  files.filter(({ url }) => !languageOfWords(url)),
  { ignoreURLParametersMatching: [/./] },
);
cleanupOutdatedCaches();
clientsClaim();

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(packs.dropOlder()));
self.addEventListener("message", (event) => {
  if (event.data?.type === "SKIP_WAITING") void self.skipWaiting();
});

async function install(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const named = tabs.flatMap(
    ({ url }) => splitLanguagePrefix(new URL(url).pathname).language ?? [],
  );
  const inUse = new Set([...(await packs.languages()), ...named]);
  if (inUse.size === 0) inUse.add(bestLanguage(navigator.languages));
  await Promise.all([...inUse].map((language) => packs.keep(language)));
}

registerRoute(
  ({ url }) => languageOfWords(url.pathname),
  ({ url, request }) => packs.words(languageOfWords(url.pathname) as Language, request),
);

registerRoute(({ url, request }) => {
  const { page } = splitLanguagePrefix(url.pathname);
  return request.mode === "navigate" && (GAME_PAGES.test(page) || isVariantKey(page.slice(1)));
}, createHandlerBoundToURL("index.html"));

// The server has the last word on these, since they hold what its host has set.
registerRoute(
  ({ url, request }) => request.mode === "navigate" && !SERVER_ONLY.test(url.pathname),
  async ({ url, request }) => {
    const { language = "en", page } = splitLanguagePrefix(url.pathname);
    const isArticle = ARTICLES.includes(page);
    const kept = await packs.article(language, isArticle ? page : NOT_FOUND);
    if (!kept) return fetch(request);
    const fresh = fetch(request).then(
      (response) => (isArticle && response.status >= 500 ? kept : response),
      () => kept,
    );
    const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
    const isSamePage = new URL(kept.url).pathname === url.pathname;
    return isSamePage ? Promise.race([fresh, late]) : fresh;
  },
);
