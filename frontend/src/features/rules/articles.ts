/** Downloads the games' articles, which the build has rendered to one file for each language. */
import { type ReadonlySignal, signal } from "@preact/signals";
import type { VariantKey } from "../../engine";
import { currentLanguage } from "../../language/i18n";
import { articleFileName, fetchJson } from "../../language/message-files";

export type GameArticles = Readonly<
  Record<VariantKey, { readonly heading: string; readonly html: string }>
>;

const articles = signal<GameArticles | null>(null);
export const loadedArticles: ReadonlySignal<GameArticles | null> = articles;

export async function loadArticles(): Promise<void> {
  if (articles.peek()) return;
  const version = document.querySelector("meta[name=articles-version]") as HTMLMetaElement;
  const file = articleFileName(currentLanguage(), version.content);
  articles.value = await fetchJson<GameArticles>(`/${file}`);
}

/** An article is plain HTML, so each of its buttons names what it does in `data-action`. */
export const clickedAction = ({ target }: Event): string | undefined =>
  (target as Element).closest<HTMLElement>("[data-action]")?.dataset.action;
