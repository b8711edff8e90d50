/** The service worker. It caches one whole release of the page, in the languages that are in use. */
import { clientsClaim } from "workbox-core";
import {
  cleanupOutdatedCaches,
  createHandlerBoundToURL,
  type PrecacheEntry,
  precacheAndRoute,
} from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { VARIANT_ALIASES } from "../../engine/variant-aliases";
import { isVariantKey } from "../../engine/variants";
import {
  bestLanguage,
  type Language,
  localizedPath,
  splitLanguagePrefix,
} from "../../language/languages";
import { languageOfMessageFile } from "../../language/message-files";
import { LanguagePacks, NOT_FOUND_PAGE, TEXT_PAGES } from "./packs";

declare const self: ServiceWorkerGlobalScope;

/** The addresses at which the game runs, apart from each variant's own page, such as /russian. */
const GAME_PAGES = /^\/(join|daily|puzzles|solver|play\/[\w-]+\/\w+|daily\/[\d-]+\/[\w-]+)?$/;
/** The addresses that the worker leaves to the server. */
const SERVER_ONLY = /^\/(api\/|healthz|licences\.txt)/;
/** How long a text page may take before its cached copy is shown instead. */
const NETWORK_TIMEOUT_MS = 2500;

const files = self.__WB_MANIFEST as PrecacheEntry[];
const packs = new LanguagePacks(files);

// Message files are left out, since packs.ts caches only the languages that are in use.
precacheAndRoute(
  files.filter(({ url }) => !languageOfMessageFile(url)),
  // Ignore every query parameter. When app/screen-download.ts retries, it adds `?attempt=N` to a
  // script's address, and that request must still find the cached file.
  { ignoreURLParametersMatching: [/./] },
);
cleanupOutdatedCaches();
clientsClaim();

self.addEventListener("install", (event) => event.waitUntil(downloadLanguagesInUse()));
self.addEventListener("activate", (event) => event.waitUntil(packs.deleteOtherReleases()));
self.addEventListener("message", (event) => {
  if (event.data?.type === "SKIP_WAITING") void self.skipWaiting();
});

async function downloadLanguagesInUse(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const inAddresses = tabs.flatMap(
    ({ url }) => splitLanguagePrefix(new URL(url).pathname).language ?? [],
  );
  const inUse = new Set([...(await packs.languages()), ...inAddresses]);
  if (inUse.size === 0) inUse.add(bestLanguage(navigator.languages));
  await Promise.all([...inUse].map((language) => packs.download(language)));
}

registerRoute(
  ({ url }) => languageOfMessageFile(url.pathname),
  ({ url, request }) => packs.messages(languageOfMessageFile(url.pathname) as Language, request),
);

// Every address at which the game runs gets the same cached page.
registerRoute(({ url, request }) => {
  const { page } = splitLanguagePrefix(url.pathname);
  return request.mode === "navigate" && (GAME_PAGES.test(page) || isVariantKey(page.slice(1)));
}, createHandlerBoundToURL("index.html"));

// The server redirects these addresses too, but it may be out of reach.
registerRoute(
  ({ url }) => splitLanguagePrefix(url.pathname).page in VARIANT_ALIASES,
  async ({ url }) => {
    const { language = "en", page } = splitLanguagePrefix(url.pathname);
    return Response.redirect(localizedPath(language, `/${VARIANT_ALIASES[page]}`));
  },
);

// So too for a challenge whose "#" a chat app has escaped.
registerRoute(
  ({ url }) => /^\/(play|daily)\/.*%23/.test(url.pathname),
  async ({ url }) => Response.redirect(url.pathname.replace("%23", "#")),
);

// This route takes every other navigation: the text pages, and unknown addresses. It asks the
// server first, since text pages show the host's current settings. If the server cannot be reached,
// a text page gets its cached copy, and an unknown address gets the cached "not found" page.
registerRoute(
  ({ url, request }) => request.mode === "navigate" && !SERVER_ONLY.test(url.pathname),
  async ({ url, request }) => {
    const { language = "en", page } = splitLanguagePrefix(url.pathname);
    const isTextPage = TEXT_PAGES.includes(page);
    const cached = await packs.textPage(language, isTextPage ? page : NOT_FOUND_PAGE);
    if (!cached) return fetch(request);
    const fresh = fetch(request).then(
      (response) => (isTextPage && response.status >= 500 ? cached : response),
      () => cached,
    );
    const timedOut = new Promise<Response>((resolve) =>
      setTimeout(resolve, NETWORK_TIMEOUT_MS, cached),
    );
    // On a slow network, the cached copy is shown after a timeout only if it is the very page that
    // was asked for. A copy in another language, or "not found" for an address that the server may
    // know, is shown only if the request fails.
    const isSamePage = new URL(cached.url).pathname === url.pathname;
    return isSamePage ? Promise.race([fresh, timedOut]) : fresh;
  },
);
