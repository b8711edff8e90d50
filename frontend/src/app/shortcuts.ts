import { settings } from "../game/settings";
import { shortcutKey } from "../ui/keys";
import { topPanel } from "../ui/panels";
import type { App } from "./app";

export function listenForShortcuts(app: App): void {
  document.addEventListener("keydown", (event) => {
    const target = event.target as Element;
    const typing = target.closest?.("input, textarea, select, [contenteditable]");
    if (event.defaultPrevented || typing || topPanel.value) return;
    const action = actionFor(app, event, target);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

function actionFor(app: App, event: KeyboardEvent, target: Element): (() => void) | undefined {
  const { controller, advice, openScreen } = app.featureProps;
  const key = shortcutKey(event);
  const isOnButton = target.closest?.("button, a");
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return () => (event.shiftKey ? controller.redo() : controller.undo());
    return key === "y" && event.ctrlKey ? () => controller.redo() : undefined;
  }
  if (key.startsWith("arrow")) return isOnButton ? () => controller.table.focus() : undefined;
  if (event.repeat) return undefined;
  if (key === " ")
    return advice.finishLine.value && !isOnButton ? () => advice.finish() : undefined;
  const letters: Record<string, () => void> = {
    h: () => app.hint(),
    n: () => openScreen("new"),
    "?": () => openScreen("keys"),
  };
  return settings.value.letterKeys ? letters[key] : undefined;
}
