/**
 * Tells a browser that is too old so, before any other script runs. Each test is of something that
 * came with the oldest version in package.json's `browserslist`.
 */
const hasSafaris = "HTMLDialogElement" in window && "structuredClone" in window && "findLast" in [];
const hasChromes = CSS.supports("mix-blend-mode", "plus-lighter");
const hasFirefoxes =
  !CSS.supports("-moz-appearance", "none") || CSS.supports("animation-composition", "add");

if (!(hasSafaris && hasChromes && hasFirefoxes))
  document.getElementById("too-old")?.removeAttribute("hidden");

export {};
