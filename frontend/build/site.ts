/**
 * Renders every page in every language to site.json, which yukon_site/documents.py serves, and
 * turns index.html into the copy of the game that the service worker serves offline.
 */
import { type Plugin, runnerImport } from "vite";
import type * as renderer from "../src/site/render.tsx";
import { macros } from "./messages.ts";
import { readTranslations } from "./translations.ts";

export const site = (): Plugin => ({
  name: "site",
  apply: "build",
  generateBundle: {
    // Runs after Vite has added the built scripts and styles to index.html.
    order: "post",
    async handler(_, bundle) {
      const index = bundle["index.html"];
      const styles = Object.keys(bundle).find((name) => /article-.*\.css$/.test(name));
      if (index?.type !== "asset" || !styles) throw new Error("The page is not built yet.");
      const { module } = await runnerImport<typeof renderer>("/src/site/render.tsx", {
        plugins: [macros()],
      });
      const gameHead = /<head>(.*)<\/head>/s.exec(`${index.source}`)?.[1]?.trim();
      if (!gameHead) throw new Error("index.html has no <head>.");
      const assets = { gameHead, articleStyles: `/${styles}` };
      const { messages } = await readTranslations();
      const source = JSON.stringify(module.renderSite(messages, assets));
      this.emitFile({ type: "asset", fileName: "site.json", source });
      index.source = module.renderOfflinePage(messages, assets);
    },
  },
});
