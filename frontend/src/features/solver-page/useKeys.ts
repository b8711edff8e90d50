import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shortcutKey } from "../../ui/keys";

/** Whether the element is in the panel in front. */
export const isInFront = (element: Element | null): boolean =>
  [...document.querySelectorAll("dialog[open]")].at(-1)?.contains(element) ?? false;

/** Hears the keys pressed anywhere in the panel of `part`. `onKey` returns whether it took one. */
export function useKeys(
  part: RefObject<Element | null>,
  onKey: (key: string, isCommand: boolean) => boolean,
): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent) => {
      if (event.target instanceof HTMLSelectElement || !isInFront(part.current)) return;
      const isCommand = event.ctrlKey || event.metaKey;
      if (!event.altKey && latest.current(shortcutKey(event), isCommand)) event.preventDefault();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}
