/** Writes every page of text, in every language, to site.json for the server to complete. */
import { type Plugin, runnerImport } from "vite";
import type * as renderer from "../src/site/render.tsx";
import { readCatalogues } from "./catalogues.ts";
import { macros } from "./messages.ts";

export const site = (): Plugin => ({
  name: "site",
  apply: "build",
  generateBundle: {
    // By now index.html has its scripts.
    order: "post",
    async handler(_, bundle) {
      const index = bundle["index.html"];
      const styles = Object.keys(bundle).find((name) => /article-.*\.css$/.test(name));
      if (index?.type !== "asset" || !styles) throw new Error("The page is not built yet.");
      const { module } = await runnerImport<typeof renderer>("/src/site/render.tsx", {
        plugins: [macros()],
      });
      const frames = { game: `${index.source}`, styles: `/${styles}` };
      const { bare, ...served } = module.renderSite((await readCatalogues()).messages, frames);
      index.source = bare;
      this.emitFile({ type: "asset", fileName: "site.json", source: JSON.stringify(served) });
    },
  },
});
