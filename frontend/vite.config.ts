import { defineConfig } from "vitest/config";

export default defineConfig({
  build: { outDir: "../yukon_site/page", emptyOutDir: true, assetsInlineLimit: 0 },
  worker: { format: "es" },
  test: { include: ["tests/**/*.test.ts"], testTimeout: 120_000 },
});
