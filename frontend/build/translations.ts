/** Compiles every language's messages, and fails the build on a missing or broken translation. */
import { readFileSync } from "node:fs";
import { getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";
import type { Messages } from "@lingui/core";
import { compileMessageOrThrow as compile } from "@lingui/message-utils/compileMessage";
import { type Language, TRANSLATED_LANGUAGES } from "../src/language/languages.ts";
import { findTranslationErrors } from "./translation-errors.ts";

export const linguiConfig = getConfig({ cwd: `${import.meta.dirname}/..` });

/** The text pages are rendered at build time, so no browser needs their messages. */
const TEXT_PAGES_FOLDER = "src/site/";

/** All of src/features/ is downloaded with the screens, after the first deal, except these files. */
const FEATURES_IN_FIRST_DOWNLOAD = [
  "src/features/saving/SyncIndicator.tsx",
  "src/features/saving/explanation.ts",
];

/** Whether a source file's messages come with the screens. chunks.ts checks that its code does too. */
export const isScreenFile = (file: string): boolean =>
  file.startsWith("src/features/") && !FEATURES_IN_FIRST_DOWNLOAD.includes(file);

interface CompiledTranslations {
  readonly messages: Record<Language, Messages>;
  /** The ids of the messages that are used anywhere outside the text pages. */
  readonly gameMessageIds: readonly string[];
  /** The messages from this index of `gameMessageIds` on are used only by the screens. */
  readonly firstScreenMessage: number;
}

let cached: Promise<CompiledTranslations> | undefined;

export function readTranslations(): Promise<CompiledTranslations> {
  cached ??= compileTranslations();
  return cached;
}

async function compileTranslations(): Promise<CompiledTranslations> {
  // Lingui's "catalog" collects the messages from the source, and reads each language's .po file.
  const [poFiles] = await getCatalogs(linguiConfig);
  const files = poFiles?.sourcePaths.filter((file) => readFileSync(file).includes("@lingui/"));
  const collected = await poFiles?.collect({ files });
  if (!poFiles || !collected) throw new Error("The messages could not be collected.");
  const sources = Object.entries(collected).map(([id, { message = "", origin = [] }]) => ({
    id,
    english: message,
    gameFiles: origin.map(([file]) => file).filter((file) => !file.startsWith(TEXT_PAGES_FOLDER)),
  }));

  const messages: Record<string, Messages> = {
    en: Object.fromEntries(sources.map(({ id, english }) => [id, compile(english)])),
  };
  const errors: string[] = [];
  for (const language of TRANSLATED_LANGUAGES) {
    const entries = await poFiles.read(language);
    const translate = (id: string) => entries?.[id]?.translation ?? "";
    const pairs = sources.map(({ id, english }) => [english, translate(id)] as const);
    const found = findTranslationErrors(language, pairs);
    errors.push(...found.map((error) => `locales/${language}.po: ${error}`));
    if (found.length > 0) continue;
    messages[language] = Object.fromEntries(sources.map(({ id }) => [id, compile(translate(id))]));
  }
  if (errors.length > 0) throw new Error(`See docs/languages.md.\n${errors.join("\n")}`);
  const inGame = sources.filter(({ gameFiles }) => gameFiles.length > 0);
  const forFirstDownload = inGame.filter(({ gameFiles }) => !gameFiles.every(isScreenFile));
  const forScreens = inGame.filter(({ gameFiles }) => gameFiles.every(isScreenFile));
  return {
    messages: messages as Record<Language, Messages>,
    gameMessageIds: [...forFirstDownload, ...forScreens].map(({ id }) => id),
    firstScreenMessage: forFirstDownload.length,
  };
}
