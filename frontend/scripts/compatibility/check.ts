/**
 * Fails if the built page, libraries included, uses a feature that a supported browser lacks.
 * docs/browsers.md says why the usual ESLint and Stylelint plugins do not do this job.
 */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scriptGaps } from "./scripts.ts";
import { styleGaps } from "./styles.ts";

const BUILT = join(import.meta.dirname, "../../../yukon_site/page");

/** Features that a browser may lack without harm, grouped by the reason. */
const ALLOWED = Object.values({
  "The code checks that it exists": [
    "navigator.share",
    ".share",
    "navigator.userActivation",
    ".moveBefore",
    ".getWeekInfo",
    "Symbol.dispose",
  ],
  "We call Intl.Locale's method, which every browser has, and not the window's": [".maximize"],
  "Only a browser that has it needs it": [
    "forced-colors",
    "forced-color-adjust",
    "text-size-adjust",
    "-webkit-tap-highlight-color",
    "-webkit-touch-callout",
    "cursor",
  ],
  "The page works without it": [
    "@starting-style",
    "font-family: ui-monospace",
    "overscroll-behavior",
    "scrollbar-width",
    "text-wrap",
    "user-select: all",
  ],
}).flat();

const readBuiltFiles = (extension: string): string[] =>
  readdirSync(BUILT, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(extension))
    .map((name) => readFileSync(join(BUILT, name), "utf8"));

/** Allowing a CSS property also allows each "property: value". */
const isAllowed = (feature: string): boolean =>
  [feature, ...feature.split(": ", 1)].some((name) => ALLOWED.includes(name));

const gaps = [...readBuiltFiles(".css").flatMap(styleGaps), ...scriptGaps(readBuiltFiles(".js"))];
const errors = gaps
  .filter(({ feature }) => !isAllowed(feature))
  .map(({ feature, browsers }) => `${feature} is missing from ${browsers.join(", ")}`);
for (const error of new Set(errors)) console.error(error);
if (errors.length > 0) {
  console.error(
    "Do without it, or guard it and add it to ALLOWED in scripts/compatibility/check.ts.",
  );
  process.exitCode = 1;
}
