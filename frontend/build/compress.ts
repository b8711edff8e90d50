import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** Matches the text files, except site.json, which is never sent to a browser. */
const TEXT = /(?<!^site)\.(css|html|js|json|svg|txt)$/;

/** Writes a .br and a .gz beside each built text file, for the server to choose from. */
export function compress(): Plugin {
  let folder = "";
  return {
    name: "compress",
    apply: "build",
    configResolved(config) {
      folder = resolve(config.root, config.build.outDir);
    },
    closeBundle: {
      // The service worker is written in this hook too, so this handler must run after that one.
      order: "post",
      sequential: true,
      handler() {
        const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
        for (const name of names.filter((each) => TEXT.test(each))) {
          const file = join(folder, name);
          const bytes = readFileSync(file);
          writeFileSync(`${file}.br`, brotliCompressSync(bytes));
          writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
        }
      },
    },
  };
}
