/**
 * Shows a message in a browser that is too old, before the game starts. Each test looks for features
 * that came with the oldest supported version in package.json's `browserslist`.
 */
const meetsSafariMinimum =
  "HTMLDialogElement" in window && "structuredClone" in window && "findLast" in [];
const meetsChromeMinimum = CSS.supports("mix-blend-mode", "plus-lighter");
const isFirefox = CSS.supports("-moz-appearance", "none");
const meetsFirefoxMinimum = !isFirefox || CSS.supports("animation-composition", "add");

if (!(meetsSafariMinimum && meetsChromeMinimum && meetsFirefoxMinimum))
  document.getElementById("too-old")?.removeAttribute("hidden");

export {};
