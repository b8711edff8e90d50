/** Fails if the built page, libraries included, uses what a supported browser does not have. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scriptGaps } from "./scripts.ts";
import { styleGaps } from "./styles.ts";

const BUILT = join(import.meta.dirname, "../../../yukon_site/page");

/** What may be missing, by the reason why no harm comes of it. */
const EXCUSED = Object.values({
  "The code asks first": [
    "navigator.share",
    ".share",
    "navigator.userActivation",
    ".moveBefore",
    ".getWeekInfo",
    "Symbol.dispose",
  ],
  "It is Intl.Locale's, which all have, and not the window's": [".maximize"],
  "Only a browser that has it needs it": [
    "forced-colors",
    "forced-color-adjust",
    "text-size-adjust",
    "-webkit-tap-highlight-color",
    "-webkit-touch-callout",
    "cursor",
  ],
  "The page does as well without": [
    "@starting-style",
    "font-family: ui-monospace",
    "overscroll-behavior",
    "scrollbar-width",
    "text-wrap",
    "user-select: all",
  ],
}).flat();

const built = (ending: string): string[] =>
  readdirSync(BUILT, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(join(BUILT, name), "utf8"));

const gaps = [...built(".css").flatMap(styleGaps), ...scriptGaps(built(".js"))];
const complaints = gaps
  .filter(
    ({ feature }) => ![feature, ...feature.split(": ", 1)].some((name) => EXCUSED.includes(name)),
  )
  .map(({ feature, browsers }) => `${feature} is missing from ${browsers.join(", ")}`);
for (const complaint of new Set(complaints)) console.error(complaint);
if (complaints.length > 0) {
  console.error("Do without it, or guard it and excuse it in scripts/compatibility/check.ts.");
  process.exitCode = 1;
}
