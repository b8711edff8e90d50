// Gives the plain pages the theme chosen in the game. It is no module, so that it runs before they paint.
try {
  const { theme } = JSON.parse(localStorage.getItem("northlight.settings"));
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
} catch {
  // With no setting to read, they follow the system.
}
