/** Sees that the focus is never left on nothing. */

const CONTROLS = "button, a[href], input, select";

let focusTable = (): void => {};
/** The element last focused, and then its ancestors. */
let path: EventTarget[] = [];
let placed: Element | null = null;

/** Whether it was the page that put the focus here, and not the player. */
export const wasFocusedByPage = (target: EventTarget | null): boolean => target === placed;

export function keepFocus(root: Element, onTable: () => void): void {
  focusTable = onTable;
  addEventListener("focusin", (event) => {
    path = event.composedPath();
  });
  // A press on plain text drops the focus, and in Safari so does one on a button.
  addEventListener("click", () => restoreFocus());
  // Browsers disagree on whether removing the focused element is a `focusout`.
  new MutationObserver(() => {
    if ((path[0] as Node | undefined)?.isConnected === false) restoreFocus();
  }).observe(root, { childList: true, subtree: true });
}

/** Puts the focus on the table if asked to, and a lost one near to where it was. */
export function restoreFocus(onTable = false): void {
  if (onTable || document.activeElement === document.body) {
    const near = nearestControl();
    if (near && !onTable) near.focus();
    else focusTable();
  }
  placed = document.activeElement;
}

/** In the top panel, the first control of the smallest part that is left around the lost focus. */
function nearestControl(): HTMLElement | undefined {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (!dialog) return undefined;
  const around = path.filter((part) => part instanceof Element && dialog.contains(part));
  return [...(around as Element[]), dialog]
    .flatMap((part) => [...part.querySelectorAll<HTMLElement>(CONTROLS)])
    .find((control) => control.offsetParent !== null);
}
