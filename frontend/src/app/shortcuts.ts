import { settings } from "../game/settings";
import type { App } from "./app";

export function listenForShortcuts(app: App): void {
  document.addEventListener("keydown", (event) => {
    const target = event.target as Element;
    const typing = target.closest?.("input, textarea, select, [contenteditable]");
    if (event.defaultPrevented || typing || document.querySelector("dialog[open]")) return;
    const action = actionFor(app, event, target);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

function actionFor(app: App, event: KeyboardEvent, target: Element): (() => void) | undefined {
  const key = event.key.toLowerCase();
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return () => (event.shiftKey ? app.play.redo() : app.play.undo());
    return key === "y" && event.ctrlKey ? () => app.play.redo() : undefined;
  }
  if (event.repeat) return undefined;
  if (key === " ") {
    const pressesButton = target.closest?.("button, a") && !target.closest("main");
    return app.advice.finishLine.value && !pressesButton ? () => app.advice.finish() : undefined;
  }
  const letters: Record<string, () => void> = {
    h: () => app.hint(),
    n: () => app.open("new"),
    "?": () => app.open("keys"),
  };
  return settings.value.letterKeys ? letters[key] : undefined;
}
