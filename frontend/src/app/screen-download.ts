/** Downloads screens.ts and its messages, and can try again after a failure. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { addMessages, currentLanguage } from "../language/i18n";
import { fetchScreenMessages } from "../language/message-files";

export type Screens = typeof import("./screens");

const screens = signal<Screens | null>(null);
export const loadedScreens: ReadonlySignal<Screens | null> = screens;

let download: Promise<Screens> | undefined;
let failures = 0;

/** Calls share one download. After a rejection, the next call starts another. */
export function loadScreens(): Promise<Screens> {
  download ??= downloadScreens().then(
    (module) => {
      screens.value = module;
      return module;
    },
    (error) => {
      failures++;
      download = undefined;
      throw error;
    },
  );
  return download;
}

/** The messages come first, because some screens translate their labels as their module runs. */
async function downloadScreens(): Promise<Screens> {
  addMessages(await fetchScreenMessages(currentLanguage()));
  return failures === 0 ? import("./screens") : importAgain();
}

/**
 * A browser remembers a failed `import()` until the page is reloaded, and Vite requests a style
 * sheet only once. So a retry adds the style sheet itself, and imports the script under a new
 * address.
 */
async function importAgain(): Promise<Screens> {
  await addStyleSheet(builtFile("screens-styles"));
  return import(/* @vite-ignore */ `${builtFile("screens-script")}?attempt=${failures}`);
}

/** build/chunks.ts writes these addresses into the page's head. */
const builtFile = (name: string): string =>
  (document.querySelector(`meta[name=${name}]`) as HTMLMetaElement).content;

function addStyleSheet(href: string): Promise<unknown> {
  document.querySelector(`link[href="${href}"]`)?.remove();
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
