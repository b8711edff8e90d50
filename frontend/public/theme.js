// Gives the text pages the theme chosen in the game. It is a classic script, and not a module, so
// that it runs before they are painted.
try {
  const { theme } = JSON.parse(localStorage.getItem("northlight.settings"));
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
} catch {
  // With no setting to read, they follow the system.
}
