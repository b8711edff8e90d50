/**
 * A language pack is what one language needs offline: its messages, the games' articles, and its
 * text pages. Only the languages that a device has used are cached.
 */
import type { PrecacheEntry } from "workbox-precaching";
import { type Language, localizedPath } from "../../language/languages";
import { languageOfMessageFile } from "../../language/message-files";

export const NOT_FOUND_PAGE = "/404.html";
export const TEXT_PAGES = ["/help", "/privacy", NOT_FOUND_PAGE];

/** Each pack is a cache named "pack LANGUAGE REVISION". This lists those of every release. */
async function listPacks(): Promise<{ name: string; language: Language }[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith("pack "));
  return names.map((name) => ({ name, language: name.split(" ")[1] as Language }));
}

export class LanguagePacks {
  /** `files` are all the built files of this release. */
  constructor(private readonly files: readonly PrecacheEntry[]) {}

  /** The languages that this device has used, under any release. */
  async languages(): Promise<Language[]> {
    return (await listPacks()).map(({ language }) => language);
  }

  /** Rejects, with nothing cached, unless the whole pack arrives. */
  async download(language: Language): Promise<void> {
    const messageFiles = this.files.filter(({ url }) => languageOfMessageFile(url) === language);
    const responses = await Promise.all([
      ...messageFiles.map(({ url, integrity }) => fetch(`/${url}`, { integrity })),
      ...TEXT_PAGES.map((page) => this.#fetchTextPage(localizedPath(language, page))),
    ]);
    const cache = await caches.open(this.#cacheName(language));
    await Promise.all(responses.map((response) => cache.put(response.url, response)));
  }

  /** Answers a request for a language's messages or articles, and downloads its pack if that is missing. */
  async messages(language: Language, request: Request): Promise<Response> {
    const cached = () => this.#match(language, request.url);
    if (!(await cached())) await this.download(language).catch(() => {});
    return (await cached()) ?? fetch(request);
  }

  /**
   * The cached copy of a text page in the preferred language, or else in any language that has one.
   */
  async textPage(preferred: Language, page: string): Promise<Response | undefined> {
    for (const language of [preferred, ...(await this.languages())]) {
      const cached = await this.#match(language, localizedPath(language, page));
      if (cached) return cached;
    }
    return undefined;
  }

  async deleteOtherReleases(): Promise<void> {
    for (const { name, language } of await listPacks()) {
      if (name !== this.#cacheName(language)) await caches.delete(name);
    }
  }

  /** The revision of index.html identifies the release. */
  #cacheName(language: Language): string {
    return `pack ${language} ${this.files.find(({ url }) => url === "index.html")?.revision}`;
  }

  #match(language: Language, url: string): Promise<Response | undefined> {
    return caches.match(url, { cacheName: this.#cacheName(language), ignoreVary: true });
  }

  /**
   * The server completes each text page, so its hash is not known at build time. A page counts as
   * this release's if it links to one of this release's style sheets.
   */
  async #fetchTextPage(path: string): Promise<Response> {
    const response = await fetch(path);
    const html = await response.clone().text();
    const isOfThisRelease = this.files.some(
      ({ url }) => url.endsWith(".css") && html.includes(url),
    );
    if (!isOfThisRelease || response.status >= 500) throw new Error(`${path} could not be cached.`);
    return response;
  }
}
