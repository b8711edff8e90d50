import { minify } from "terser";
import type { Plugin } from "vite";

/** Minifies the first script once more. Terser is too slow for all, but its output packs smaller. */
export const squeeze = (): Plugin => ({
  name: "squeeze",
  apply: "build",
  generateBundle: {
    // After Vite has filled in the names of the styles that each later chunk needs.
    order: "post",
    async handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== "chunk" || !file.isEntry || file.name !== "index") continue;
        const { code } = await minify(file.code, {
          module: true,
          ecma: 2020,
          compress: { passes: 2 },
        });
        file.code = code as string;
      }
    },
  },
});
