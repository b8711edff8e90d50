/** Compiles Lingui's macros, and writes the message files that the page downloads. */
import { createHash } from "node:crypto";
import { type PluginItem, type PluginObj, transformAsync } from "@babel/core";
import type { Plugin } from "vite";
import { messageFileName } from "../src/language/message-files.ts";
import { linguiConfig, readTranslations } from "./translations.ts";

/**
 * Lingui identifies a message by a hash, and those hashes do not compress: they would be a third of
 * a message file. So the built page identifies a message by its index in the file instead.
 */
const replaceIdsWithIndexes = (ids: readonly string[]): PluginObj => ({
  visitor: {
    ObjectProperty({ node: { key, value } }) {
      if (key.type !== "Identifier" || key.name !== "id" || value.type !== "StringLiteral") return;
      if (ids.includes(value.value)) value.value = String(ids.indexOf(value.value));
    },
  },
});

export function macros(): Plugin {
  const plugins: PluginItem[] = [["@lingui/babel-plugin-lingui-macro", { linguiConfig }]];
  return {
    name: "lingui-macros",
    enforce: "pre",
    async config(_, { command }) {
      // The unit tests and the rendering of the text pages load no message file, and keep the hashes.
      if (command !== "build") return;
      plugins.push(replaceIdsWithIndexes((await readTranslations()).gameMessageIds));
    },
    transform: {
      filter: { id: /\/src\/.*\.tsx?$/, code: "@lingui/core/macro" },
      async handler(code, filename) {
        const result = await transformAsync(code, {
          filename,
          configFile: false,
          parserOpts: { plugins: filename.endsWith("x") ? ["typescript", "jsx"] : ["typescript"] },
          plugins,
        });
        return result?.code;
      },
    },
  };
}

/**
 * Writes one file for each language. It lists every message except those that only the text pages
 * use.
 */
export function messageFiles(): Plugin {
  let files: [language: string, json: string][] = [];
  let version = "";
  return {
    name: "message-files",
    apply: "build",
    async config() {
      const { messages, gameMessageIds } = await readTranslations();
      files = Object.entries(messages).map(([language, byId]) => [
        language,
        JSON.stringify(gameMessageIds.map((id) => byId[id])),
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
