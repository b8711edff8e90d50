/**
 * Renders every page in every language to site.json, which yukon_site/documents.py serves, writes
 * the games' articles for the How to play panel, and turns index.html into the copy of the game
 * that the service worker serves offline.
 */
import { createHash } from "node:crypto";
import { type Plugin, runnerImport } from "vite";
import { LANGUAGE_KEYS } from "../src/language/languages.ts";
import { articleFileName } from "../src/language/message-files.ts";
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
      const { messages } = await readTranslations();

      const articleFiles = LANGUAGE_KEYS.map((language) => ({
        language,
        source: JSON.stringify(module.renderGameArticles(language, messages[language])),
      }));
      const hash = createHash("sha256").update(JSON.stringify(articleFiles));
      const version = hash.digest("hex").slice(0, 10);
      for (const { language, source } of articleFiles) {
        this.emitFile({ type: "asset", fileName: articleFileName(language, version), source });
      }

      // The scripts are already built, so features/rules reads the version from the page's head.
      const versionTag = `<meta name="articles-version" content="${version}">`;
      const assets = { gameHead: `${gameHead}\n${versionTag}`, articleStyles: `/${styles}` };
      const source = JSON.stringify(module.renderSite(messages, assets));
      this.emitFile({ type: "asset", fileName: "site.json", source });
      index.source = module.renderOfflinePage(messages, assets);
    },
  },
});
