/** Reads every language's messages, and refuses a translation that is missing or cannot work. */
import { readFileSync } from "node:fs";
import { getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";
import type { Messages } from "@lingui/core";
import { compileMessageOrThrow as compile } from "@lingui/message-utils/compileMessage";
import { type Language, TRANSLATED_LANGUAGES } from "../src/language/languages.ts";
import { findTranslationErrors } from "./translationErrors.ts";

export const linguiConfig = getConfig({ cwd: `${import.meta.dirname}/..` });

let reading: ReturnType<typeof read> | undefined;

export function readCatalogues(): Promise<Record<Language, Messages>> {
  reading ??= read();
  return reading;
}

async function read(): Promise<Record<Language, Messages>> {
  const [catalogue] = await getCatalogs(linguiConfig);
  const files = catalogue?.sourcePaths.filter((file) => readFileSync(file).includes("@lingui/"));
  const collected = await catalogue?.collect({ files });
  if (!catalogue || !collected) throw new Error("The messages could not be collected.");
  const sources = Object.entries(collected).map(([id, { message = "" }]) => ({ id, message }));
  const all = { en: Object.fromEntries(sources.map(({ id, message }) => [id, compile(message)])) };
  const faults: string[] = [];
  for (const language of TRANSLATED_LANGUAGES) {
    const file = await catalogue.read(language);
    const textOf = (id: string) => file?.[id]?.translation ?? "";
    const pairs = sources.map(({ id, message }) => [message, textOf(id)] as const);
    faults.push(
      ...findTranslationErrors(language, pairs).map((fault) => `locales/${language}.po: ${fault}`),
    );
    if (faults.length > 0) continue;
    const messages = Object.fromEntries(sources.map(({ id }) => [id, compile(textOf(id))]));
    Object.assign(all, { [language]: messages });
  }
  if (faults.length > 0) throw new Error(`See docs/languages.md.\n${faults.join("\n")}`);
  return all as Record<Language, Messages>;
}
