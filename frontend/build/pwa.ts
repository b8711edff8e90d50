import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, PluginOption } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/**
 * Adds the file's hash to a precache entry. If a Wi-Fi portal answers with its own page instead of
 * the file, the update then fails, and the wrong page is not cached.
 */
function withIntegrity<T extends { url: string }>(folder: string, entry: T) {
  const hash = createHash("sha256").update(readFileSync(join(folder, entry.url)));
  return { ...entry, integrity: `sha256-${hash.digest("base64")}` };
}

/** VitePWA starts a build of its own, which does not inherit the log level. */
const warningsOnly: Plugin = { name: "quiet", config: () => ({ logLevel: "warn" }) };

/** Builds the service worker, with the list of this version's files. */
export const pwa = (folder: string): PluginOption =>
  VitePWA({
    strategies: "injectManifest",
    srcDir: "src/pwa/worker",
    filename: "sw.ts",
    injectRegister: false,
    manifest: false,
    injectManifest: {
      rollupFormat: "iife",
      buildPlugins: { vite: [warningsOnly] },
      globPatterns: ["index.html", "theme.js", "{icon.svg,icon-192.png}", "assets/**"],
      manifestTransforms: [(all) => ({ manifest: all.map((each) => withIntegrity(folder, each)) })],
    },
  });
