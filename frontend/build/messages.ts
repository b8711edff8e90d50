/** Compiles Lingui's macros, and writes the message files that the page downloads. */
import { createHash } from "node:crypto";
import { transformAsync } from "@babel/core";
import type { Plugin } from "vite";
import { messageFileName } from "../src/language/messageFiles.ts";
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

/** Writes one file for each language, with all its messages but those of the text pages. */
export function messageFiles(): Plugin {
  let files: [language: string, json: string][] = [];
  let version = "";
  return {
    name: "message-files",
    apply: "build",
    async config() {
      const { messages, gameMessageIds } = await readCatalogues();
      files = Object.entries(messages).map(([language, byId]) => [
        language,
        JSON.stringify(Object.fromEntries(gameMessageIds.map((id) => [id, byId[id]]))),
      ]);
      version = createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 10);
      return { define: { MESSAGES_VERSION: JSON.stringify(version) } };
    },
    generateBundle() {
      for (const [language, source] of files) {
        this.emitFile({ type: "asset", fileName: messageFileName(language, version), source });
      }
    },
  };
}
