import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { PluginOption } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const GAME_LINKS = /^\/(join|play\/\w+\/\d+|daily\/[\d-]+\/\w+)?(\?.*)?$/;

/** So that a Wi-Fi portal's page, served in place of a file, fails the update instead of being kept. */
function withIntegrity<T extends { url: string }>(folder: string, entry: T) {
  const hash = createHash("sha256").update(readFileSync(join(folder, entry.url)));
  return { ...entry, integrity: `sha256-${hash.digest("base64")}` };
}

/** The manifest, and a service worker that holds one whole version of the page. */
export const pwa = (folder: string): PluginOption =>
  VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      id: "/",
      name: "Northlight: Yukon solitaire",
      short_name: "Northlight",
      description: "Yukon, Russian and Double Yukon. Free, with no ads or sign-up.",
      lang: "en-GB",
      categories: ["games"],
      theme_color: "#114c42",
      background_color: "#114c42",
      icons: [
        { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
        { src: "/icon-512.png", sizes: "512x512", type: "image/png" },
        { src: "/icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
      ],
    },
    integration: {
      // The plugin would list the manifest a second time, unchecked.
      beforeBuildServiceWorker({ workbox }) {
        workbox.additionalManifestEntries = [];
      },
    },
    workbox: {
      globPatterns: ["*.{html,webmanifest}", "theme.js", "icon.svg", "icon-192.png", "assets/**"],
      manifestTransforms: [(all) => ({ manifest: all.map((each) => withIntegrity(folder, each)) })],
      inlineWorkboxRuntime: true,
      clientsClaim: true,
      ignoreURLParametersMatching: [/./],
      navigateFallback: "index.html",
      navigateFallbackAllowlist: [GAME_LINKS],
      runtimeCaching: [
        {
          urlPattern: ({ request, url }) =>
            request.mode === "navigate" && !/^\/(api\/|healthz)/.test(url.pathname),
          handler: "NetworkOnly",
          options: { precacheFallback: { fallbackURL: "404.html" } },
        },
      ],
    },
  });
