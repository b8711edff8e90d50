import { defineConfig } from "@lingui/conf";
import { formatter } from "@lingui/format-po";
import { TRANSLATED_LANGUAGES } from "./src/language/languages.ts";

/** English stands in the source, so only the other languages have a file. */
export default defineConfig({
  locales: TRANSLATED_LANGUAGES,
  catalogs: [{ path: "<rootDir>/locales/{locale}", include: ["<rootDir>/src"] }],
  format: formatter({ lineNumbers: false, printPlaceholdersInComments: false }),
  orderBy: "message",
  runtimeConfigModule: { i18n: ["/src/language/i18n.ts", "translator"] },
});
