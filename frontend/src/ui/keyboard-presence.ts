/** Whether the player has a keyboard. No browser says so, but there are two good signs. */
import { signal } from "@preact/signals";

/** A device with a mouse or a trackpad has a keyboard too. */
export const hasKeyboard = signal(matchMedia("(any-hover: hover) and (any-pointer: fine)").matches);

/** An on-screen keyboard types only into fields, so a key anywhere else comes from a real one. */
export function noteKeyPress({ target }: KeyboardEvent): void {
  if (!(target as Element).matches?.("input, textarea")) hasKeyboard.value = true;
}
