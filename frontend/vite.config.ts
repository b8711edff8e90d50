import { defineConfig } from "vitest/config";
import { buildTarget } from "./browsers.config.ts";
import { macros, words } from "./build/words.ts";
import { compress } from "./compress.config.ts";
import { pwa } from "./pwa.config.ts";

const OUT = "../yukon_site/page";

export default defineConfig({
  plugins: [macros(), words(), pwa(OUT), compress()],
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
      input: ["index.html", "help.html", "404.html"],
    },
  },
  worker: { format: "es" },
  test: { include: ["tests/**/*.test.ts"], setupFiles: ["tests/english.ts"], testTimeout: 120_000 },
});
