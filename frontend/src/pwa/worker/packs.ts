/** A pack is what one language needs offline: its words, and the pages that are only text. */
import type { PrecacheEntry } from "workbox-precaching";
import { type Language, localizedPath } from "../../language/languages";

export const NOT_FOUND = "/404.html";
export const ARTICLES = ["/help", "/privacy", NOT_FOUND];

export const languageOfWords = (url: string): Language | undefined =>
  /assets\/.*\.(\w\w)\.(first|rest)\.json$/.exec(url)?.[1] as Language | undefined;

/** Each pack is a cache named "pack", its language and the page's version. */
async function allPacks() {
  const names = (await caches.keys()).filter((name) => name.startsWith("pack "));
  return names.map((name) => ({ name, language: name.split(" ")[1] as Language }));
}

export class LanguagePacks {
  constructor(private readonly files: readonly PrecacheEntry[]) {}

  /** Those that this device has read in, under any version. */
  async languages(): Promise<Language[]> {
    return (await allPacks()).map(({ language }) => language);
  }

  /** Rejects, with nothing kept, unless the whole pack arrives. */
  async keep(language: Language): Promise<void> {
    const words = this.files.filter(({ url }) => languageOfWords(url) === language);
    const fetched = await Promise.all([
      ...words.map(({ url, integrity }) => fetch(`/${url}`, { integrity })),
      ...ARTICLES.map((page) => this.#fetchArticle(localizedPath(language, page))),
    ]);
    const cache = await caches.open(this.#name(language));
    await Promise.all(fetched.map((response) => cache.put(response.url, response)));
  }

  /** Asking for a language's words is what puts it in use. */
  async words(language: Language, request: Request): Promise<Response> {
    const kept = () => this.#match(language, request.url);
    if (!(await kept())) await this.keep(language).catch(() => {});
    return (await kept()) ?? fetch(request);
  }

  /** In that language, or else in any. */
  async article(wanted: Language, page: string): Promise<Response | undefined> {
    for (const language of [wanted, ...(await this.languages())]) {
      const kept = await this.#match(language, localizedPath(language, page));
      if (kept) return kept;
    }
    return undefined;
  }

  async dropOlder(): Promise<void> {
    for (const { name, language } of await allPacks()) {
      if (name !== this.#name(language)) await caches.delete(name);
    }
  }

  #name(language: Language): string {
    return `pack ${language} ${this.files.find(({ url }) => url === "index.html")?.revision}`;
  }

  #match(language: Language, url: string): Promise<Response | undefined> {
    return caches.match(url, { cacheName: this.#name(language), ignoreVary: true });
  }

  /** The server writes an article, so it has no hash. It is ours if it names our style sheet. */
  async #fetchArticle(path: string): Promise<Response> {
    const response = await fetch(path);
    const text = await response.clone().text();
    if (this.files.some(({ url }) => url.endsWith(".css") && text.includes(url))) return response;
    throw new Error(`${path} is not of this version.`);
  }
}
