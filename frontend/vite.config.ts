import { defineConfig } from "vitest/config";
import { buildTarget } from "./browsers.config.ts";
import { compress } from "./build/compress.ts";
import { licences } from "./build/licences.ts";
import { macros, words } from "./build/messages.ts";
import { pwa } from "./build/pwa.ts";
import { site } from "./build/site.ts";
import { squeeze } from "./build/squeeze.ts";

const OUT = "../yukon_site/page";

export default defineConfig({
  plugins: [macros(), words(), site(), squeeze(), pwa(OUT), licences(), compress()],
  build: {
    target: buildTarget,
    outDir: OUT,
    emptyOutDir: true,
    // Every chunk is fetched ahead anyway, and the list of them would weigh on the first visit.
    modulePreload: false,
    assetsInlineLimit: 0,
    rolldownOptions: {
      checks: { pluginTimings: false },
      // So that using one part of a feature does not bring all that its index names.
      treeshake: { moduleSideEffects: [{ test: /features\/\w+\/index\.ts$/, sideEffects: false }] },
      input: { index: "index.html", article: "src/site/article.css" },
    },
  },
  worker: { format: "es" },
  test: { include: ["tests/**/*.test.ts"], setupFiles: ["tests/english.ts"], testTimeout: 120_000 },
});
