/** Compiles Lingui's macros, and writes each language's words beside the script that needs them. */
import { createHash } from "node:crypto";
import { transformAsync } from "@babel/core";
import type { Messages } from "@lingui/core";
import type { Plugin, Rolldown } from "vite";
import { linguiConfig, readCatalogues } from "./catalogues.ts";

export const macros = (): Plugin => ({
  name: "lingui-macros",
  enforce: "pre",
  transform: {
    filter: { id: /\/src\/.*\.tsx?$/, code: "@lingui/core/macro" },
    async handler(code, filename) {
      const result = await transformAsync(code, {
        filename,
        configFile: false,
        parserOpts: { plugins: filename.endsWith("x") ? ["typescript", "jsx"] : ["typescript"] },
        plugins: [["@lingui/babel-plugin-lingui-macro", { linguiConfig }]],
      });
      return result?.code;
    },
  },
});

/**
 * Each language gets two files: the words of the first download, and the rest. They are named
 * after the first script, so that it finds them, and that script's name changes when they do.
 */
export function words(): Plugin {
  let catalogues: Record<string, Messages> = {};
  return {
    name: "words",
    apply: "build",
    async buildStart() {
      catalogues = await readCatalogues();
    },
    augmentChunkHash: ({ name }) =>
      name === "index" ? createHash("sha256").update(JSON.stringify(catalogues)).digest("hex") : "",
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const entry = chunks.find(({ isEntry, name }) => isEntry && name === "index");
      if (!entry) throw new Error("The page has no first script.");
      const first = [...withImports(entry, chunks)];
      const later = chunks.filter((chunk) => !first.includes(chunk));
      const isIn = (part: Rolldown.OutputChunk[], id: string) =>
        part.some(({ code }) => code.includes(id));
      const parts = {
        first: (id: string) => isIn(first, id),
        rest: (id: string) => !isIn(first, id) && isIn(later, id),
      };
      for (const [part, holds] of Object.entries(parts)) {
        const ids = Object.keys(catalogues.en ?? {}).filter(holds);
        for (const [language, messages] of Object.entries(catalogues)) {
          this.emitFile({
            type: "asset",
            fileName: entry.fileName.replace(/js$/, `${language}.${part}.json`),
            source: JSON.stringify(Object.fromEntries(ids.map((id) => [id, messages[id]]))),
          });
        }
      }
    },
  };
}

function withImports(entry: Rolldown.OutputChunk, chunks: readonly Rolldown.OutputChunk[]) {
  const found = new Set([entry]);
  for (const { imports } of found) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
  }
  return found;
}
