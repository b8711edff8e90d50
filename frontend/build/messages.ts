/** Compiles Lingui's macros, and writes the message files that the page downloads. */
import { createHash } from "node:crypto";
import { type PluginItem, type PluginObj, transformAsync } from "@babel/core";
import type { Plugin } from "vite";
import { messageFileName, screenMessageFileName } from "../src/language/message-files.ts";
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
 * Writes two files for each language: the messages of the first download, and those of the screens.
 * Messages that only the text pages use are in neither.
 */
export function messageFiles(): Plugin {
  let files: { language: string; firstDownload: string; screens: string }[] = [];
  let version = "";
  return {
    name: "message-files",
    apply: "build",
    async config() {
      const { messages, gameMessageIds, firstScreenMessage } = await readTranslations();
      files = Object.entries(messages).map(([language, byId]) => {
        const all = gameMessageIds.map((id) => byId[id]);
        const firstDownload = JSON.stringify(all.slice(0, firstScreenMessage));
        return { language, firstDownload, screens: JSON.stringify(all.slice(firstScreenMessage)) };
      });
      version = createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 10);
      return {
        define: {
          MESSAGES_VERSION: JSON.stringify(version),
          FIRST_SCREEN_MESSAGE: firstScreenMessage,
        },
      };
    },
    generateBundle() {
      const emit = (fileName: string, source: string) =>
        this.emitFile({ type: "asset", fileName, source });
      for (const { language, firstDownload, screens } of files) {
        emit(messageFileName(language, version), firstDownload);
        emit(screenMessageFileName(language, version), screens);
      }
    },
  };
}
