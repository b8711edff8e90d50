import { effect, signal } from "@preact/signals";
import { settings } from "../game/settings";

/** Keeps the root element's attributes, which the style sheets read, in step with the settings. */
export function followTheme(): void {
  const darkQuery = matchMedia("(prefers-color-scheme: dark)");
  const systemIsDark = signal(darkQuery.matches);
  darkQuery.addEventListener("change", () => {
    systemIsDark.value = darkQuery.matches;
  });
  effect(() => {
    const { theme, felt, leftHanded } = settings.value;
    const root = document.documentElement;
    const system = systemIsDark.value ? "dark" : "light";
    Object.assign(root.dataset, {
      theme: theme === "system" ? system : theme,
      felt,
      hand: leftHanded ? "left" : "right",
    });
    const colour = getComputedStyle(root).backgroundColor;
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
  });
}
