// Written for the oldest browsers, to tell them that the game needs a newer one. Each test is of
// something that came with the oldest version in package.json's browserslist.
(function () {
  function hasStyle(property, value) {
    return Boolean(window.CSS && CSS.supports && CSS.supports(property, value));
  }
  var safari = window.HTMLDialogElement && window.structuredClone && [].at && [].findLast;
  var chrome = hasStyle("mix-blend-mode", "plus-lighter");
  var firefox = !hasStyle("-moz-appearance", "none") || hasStyle("animation-composition", "add");
  if (!(safari && chrome && firefox)) document.getElementById("too-old").removeAttribute("hidden");
})();
