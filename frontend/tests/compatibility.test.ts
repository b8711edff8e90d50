import { expect, test } from "vitest";
import { buildTarget } from "../browsers.config";
import { scriptGaps } from "../scripts/compatibility/scripts";
import { styleGaps } from "../scripts/compatibility/styles";

const names = (gaps) => gaps.map(({ feature }) => feature);

test("the build aims at the oldest supported browsers", () => {
  expect(buildTarget).toEqual(["chrome100.0", "firefox115.0", "ios15.4", "safari15.4"]);
});

test.each([
  ["AbortSignal.timeout(5)", "AbortSignal.timeout"],
  ["Object.groupBy(games, key)", "Object.groupBy"],
  ["requestIdleCallback(work)", "requestIdleCallback"],
  ["new CompressionStream('gzip')", "CompressionStream"],
  ["navigator.wakeLock", "navigator.wakeLock"],
  ["games.toSorted()", ".toSorted"],
  ["panel.inert = true", ".inert"],
  ["/(?<=a)b/", "lookbehind"],
])("the script %s is caught", (script, feature) => {
  expect(names(scriptGaps([script]))).toContain(feature);
});

test.each(["games.findLast(won).at(0)", "class A { toSorted() {} }; new A().toSorted()"])(
  "the script %s passes",
  (script) => expect(scriptGaps([script])).toEqual([]),
);

test.each([
  ["@media (width<=540px){a{top:0}}", "a range in @media"],
  ["label:has(:checked){top:0}", ":has"],
  ["a{fill:red;fill:color-mix(in srgb,var(--a),red)}", "color-mix()"],
  ["a{--ink:light-dark(red,blue)}", "light-dark()"],
  ["a{height:100dvh}", "dvh"],
  ["a{translate:0 1px}", "translate"],
  ["a{overflow:clip}", "overflow: clip"],
  ["a{user-select:none}", "user-select"],
  ["a{& b{top:0}}", "nesting"],
  ["@container (min-width:1px){a{top:0}}", "@container"],
])("the style %s is caught", (css, feature) => {
  expect(names(styleGaps(css))).toEqual([feature]);
});

test.each([
  "a{height:100vh;height:100dvh}",
  "a{-webkit-user-select:none;user-select:none}",
  "@supports (overflow:clip){a{overflow:clip}}",
])("the style %s passes", (css) => expect(styleGaps(css)).toEqual([]));
