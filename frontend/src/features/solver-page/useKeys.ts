import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shortcutKey } from "../../ui/keys";

/** Whether the element is in the topmost open panel. */
export const isInFront = (element: Element | null): boolean =>
  [...document.querySelectorAll("dialog[open]")].at(-1)?.contains(element) ?? false;

interface HeldKeys {
  /** Whether Ctrl or Cmd is held. */
  readonly isCommand: boolean;
  readonly isShifted: boolean;
}

/** Listens for keys while `part` is in the topmost panel. `onKey` returns true if it used the key. */
export function useKeys(
  part: RefObject<Element | null>,
  onKey: (key: string, held: HeldKeys) => boolean,
): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const held = { isCommand: event.ctrlKey || event.metaKey, isShifted: event.shiftKey };
      const isForSelect = event.target instanceof HTMLSelectElement && !held.isCommand;
      if (isForSelect || event.altKey || !isInFront(part.current)) return;
      if (latest.current(shortcutKey(event), held)) event.preventDefault();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
