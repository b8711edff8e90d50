import { defineConfig } from "vitest/config";
import { buildTarget } from "./browsers.config.ts";
import { chunks } from "./build/chunks.ts";
import { compress } from "./build/compress.ts";
import { licences } from "./build/licences.ts";
import { macros, messageFiles } from "./build/messages.ts";
import { pwa } from "./build/pwa.ts";
import { site } from "./build/site.ts";

const OUT_DIR = "../yukon_site/page";

export default defineConfig({
  plugins: [macros(), messageFiles(), chunks(), site(), pwa(OUT_DIR), licences(), compress()],
  build: {
    target: buildTarget,
    outDir: OUT_DIR,
    emptyOutDir: true,
    rolldownOptions: {
      checks: { pluginTimings: false },
      input: { index: "index.html", article: "src/site/article.css" },
    },
  },
  test: { include: ["tests/**/*.test.ts"], setupFiles: ["tests/english.ts"], testTimeout: 120_000 },
});
