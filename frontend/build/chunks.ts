/** How the page's code is split into files. docs/loading.md says when each is downloaded. */
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { isScreenFile } from "./translations.ts";

function chunkNamed(bundle: Rolldown.OutputBundle, name: string): Rolldown.OutputChunk {
  const chunk = Object.values(bundle).find((file) => file.type === "chunk" && file.name === name);
  if (chunk?.type !== "chunk") throw new Error(`The build has no chunk named ${name}.`);
  return chunk;
}

/** A screen's messages arrive after the first deal, so code that runs earlier must not use them. */
function checkNoScreenTextIn(chunk: Rolldown.OutputChunk): void {
  for (const [id, { renderedLength }] of Object.entries(chunk.modules)) {
    const file = relative(`${import.meta.dirname}/..`, id);
    if (renderedLength > 0 && isScreenFile(file) && readFileSync(id).includes("@lingui/")) {
      throw new Error(`${file} is in the first download. See isScreenFile in translations.ts.`);
    }
  }
}

export const chunks = (): Plugin => ({
  name: "chunks",
  apply: "build",
  config: () => ({
    build: {
      // There is nothing to preload: the main script's only static import is the translation's
      // script, which gets a tag of its own below.
      modulePreload: false,
      rolldownOptions: {
        // Importing one part of a feature must not bring along all that its index.ts exports.
        treeshake: {
          moduleSideEffects: [{ test: /features\/[\w-]+\/index\.ts$/, sideEffects: false }],
        },
        output: {
          codeSplitting: {
            groups: [
              { name: "translation", test: /src\/app\/translation\.ts$/ },
              { name: "weights", test: /src\/search\/.*\/weights\// },
            ],
          },
        },
      },
    },
    // Each worker is built as one file, so that once started it has nothing left to download.
    worker: { format: "es", rolldownOptions: { output: { codeSplitting: false } } },
  }),
  transformIndexHtml: {
    order: "post",
    handler(_, { bundle = {} }) {
      checkNoScreenTextIn(chunkNamed(bundle, "index"));
      const translation = chunkNamed(bundle, "translation");
      const screens = chunkNamed(bundle, "screens");
      const [screenStyles] = screens.viteMetadata?.importedCss ?? [];
      const script = { type: "module", async: true, src: `/${translation.fileName}` };
      return [
        { tag: "script", attrs: script },
        // For src/app/screen-download.ts, which needs the addresses to retry a failed download.
        { tag: "meta", attrs: { name: "screens-script", content: `/${screens.fileName}` } },
        { tag: "meta", attrs: { name: "screens-styles", content: `/${screenStyles}` } },
      ].map((tag) => ({ ...tag, injectTo: "head" as const }));
    },
  },
});
