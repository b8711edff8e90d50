import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shortcutKey } from "../../ui/keys";

/** Whether the element is in the topmost open panel. */
export const isInFront = (element: Element | null): boolean =>
  [...document.querySelectorAll("dialog[open]")].at(-1)?.contains(element) ?? false;

/**
 * Listens for keys while `part` is in the topmost panel. `onKey` returns true if it handled the
 * key. `isCommand` means that Ctrl or Cmd is held.
 */
export function useKeys(
  part: RefObject<Element | null>,
  onKey: (key: string, isCommand: boolean) => boolean,
): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.target instanceof HTMLSelectElement || !isInFront(part.current)) return;
      const isCommand = event.ctrlKey || event.metaKey;
      if (!event.altKey && latest.current(shortcutKey(event), isCommand)) event.preventDefault();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
