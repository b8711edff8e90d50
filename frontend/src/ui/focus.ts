/** Moves the keyboard focus somewhere useful whenever the focused element loses it or disappears. */

const CONTROLS = "button, a[href], input, select";

let focusTable = (): void => {};
/** The element that was last focused, followed by its ancestors. */
let lastFocusPath: EventTarget[] = [];
let focusedByPage: Element | null = null;

/** Whether the focus was put on `target` by the page, and not by the player. */
export const wasFocusedByPage = (target: EventTarget | null): boolean => target === focusedByPage;

export function noteFocusMovedByPage(): void {
  focusedByPage = document.activeElement;
}

/** Starts watching for a lost focus. `root` holds the elements that come and go. */
export function keepFocus(root: Element, moveFocusToTable: () => void): void {
  focusTable = moveFocusToTable;
  addEventListener("focusin", (event) => {
    lastFocusPath = event.composedPath();
  });
  // A press on plain text drops the focus. In Safari, so does a press on a button.
  addEventListener("click", () => restoreFocus());
  // Browsers disagree on whether removing the focused element fires `focusout`.
  new MutationObserver(() => {
    const lastFocused = lastFocusPath[0] as Node | undefined;
    if (lastFocused?.isConnected === false) restoreFocus();
  }).observe(root, { childList: true, subtree: true });
}

/** Moves a lost focus near to where it was. With `toTable`, moves it to the table in any case. */
export function restoreFocus(toTable = false): void {
  const isLost = document.activeElement === document.body;
  if (toTable || isLost) {
    const control = toTable ? undefined : nearestControlInTopPanel();
    if (control) control.focus();
    else focusTable();
  }
  noteFocusMovedByPage();
}

/** The first visible control in the innermost ancestor of the lost element that still has one. */
function nearestControlInTopPanel(): HTMLElement | undefined {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (!dialog) return undefined;
  const ancestors = lastFocusPath.filter(
    (node) => node instanceof Element && dialog.contains(node),
  );
  return [...(ancestors as Element[]), dialog]
    .flatMap((ancestor) => [...ancestor.querySelectorAll<HTMLElement>(CONTROLS)])
    .find((control) => control.offsetParent !== null);
}
