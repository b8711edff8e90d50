/**
 * The page's keyboard shortcuts. The keys that move cards are handled in table/keyboard.ts. Players
 * read about the keys in three places, which must change when a key does:
 * features/menu/KeysPanel.tsx, the note on "Single-letter keys" in
 * features/settings/SettingsPanel.tsx, and `Controls` in site/Help.tsx.
 */
import { settings } from "../game/settings";
import { noteKeyPress } from "../ui/keyboard-presence";
import { shortcutKey } from "../ui/keys";
import { topPanel } from "../ui/panels";
import type { App } from "./app";

export function listenForShortcuts(app: App): void {
  document.addEventListener("keydown", (event) => {
    noteKeyPress(event);
    const target = event.target as Element;
    const isTyping = target.closest?.("input, textarea, select, [contenteditable]");
    const isReading = target.closest?.("#article");
    if (event.defaultPrevented || isTyping || isReading || topPanel.value) return;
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
    const isRedo = (key === "z" && event.shiftKey) || (key === "y" && event.ctrlKey);
    if (isRedo) return () => controller.redo();
    return key === "z" ? () => controller.undo() : undefined;
  }
  // On a button or a link, an arrow key moves the focus to the cards.
  if (key.startsWith("arrow")) return isOnButton ? () => controller.table.focus() : undefined;
  if (event.repeat) return undefined;
  if (key === " ") {
    // On a button, Space must press that button.
    const shouldFinish = advice.finishLine.value && !isOnButton;
    return shouldFinish ? () => advice.finish() : undefined;
  }
  const letters: Record<string, () => void> = {
    h: () => app.hint(),
    n: () => openScreen("new"),
    p: () => controller.canPlay.value && openScreen("pause"),
    "?": () => openScreen("keys"),
  };
  return settings.value.letterKeys ? letters[key] : undefined;
}
