import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Plugin } from "vite";

/** Vite's own list of the packages that it bundled. */
const VITE_LIST = "licences.json";
/** Each bundler adds a few helpers of its own to the built code. These are its licence files. */
const BUNDLERS = { vite: ["LICENSE.md"], rolldown: ["LICENSE", "THIRD-PARTY-LICENSE"] };
const PREFACE = `This site's pages include code from the libraries below.
Its cards, icons and sounds are its own, and it brings no font.`;

interface LicenceNotice {
  readonly name: string;
  readonly version: string;
  readonly text?: string;
}

/** Writes licences.txt, which holds the notice of each library whose code reaches a browser. */
export function licences(): Plugin {
  let [folder, packages] = ["", ""];
  let isWritten = false;
  const read = (...path: string[]) => readFileSync(join(...path), "utf8");

  function noticeOf(name: string, files = ["LICENSE"]): LicenceNotice {
    const { version } = JSON.parse(read(packages, name, "package.json"));
    const whole = files.map((file) => read(packages, name, file)).join("\n");
    // The rest of Vite's licence file is about the libraries inside Vite, which no browser gets.
    const [text] = whole.split("# Licenses of bundled dependencies");
    return { name, version, text };
  }

  function allNotices(): LicenceNotice[] {
    // The service worker is built apart from the page. Each Workbox module in it names itself.
    const marks = read(folder, "sw.js").matchAll(/\bworkbox:([a-z-]+):\d/g);
    const workbox = new Set([...marks].map(([, name]) => `workbox-${name}`));
    return [
      ...JSON.parse(read(folder, VITE_LIST)),
      ...[...workbox].map((name) => noticeOf(name)),
      ...Object.entries(BUNDLERS).map(([name, files]) => noticeOf(name, files)),
    ];
  }

  return {
    name: "licences",
    apply: "build",
    config: () => ({ build: { license: { fileName: VITE_LIST } } }),
    configResolved({ root, build }) {
      [folder, packages] = [resolve(root, build.outDir), join(root, "node_modules")];
    },
    writeBundle() {
      isWritten = true;
    },
    closeBundle: {
      // This handler reads sw.js, so it must run after the service worker is written.
      order: "post",
      sequential: true,
      handler() {
        // This hook also runs after a failed build, whose own error is the one to show.
        if (!isWritten) return;
        const sections = allNotices().map(({ name, version, text }) => {
          if (!text) throw new Error(`${name} is bundled, but has no licence file to quote.`);
          return `${"=".repeat(80)}\n${name} ${version}\n\n${text.trim()}`;
        });
        writeFileSync(join(folder, "licences.txt"), `${[PREFACE, ...sections].join("\n\n")}\n`);
        rmSync(join(folder, VITE_LIST));
      },
    },
  };
}
