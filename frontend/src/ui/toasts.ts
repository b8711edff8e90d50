/** The toast: one short line over the table. A new one replaces the last. */
import { signal } from "@preact/signals";

const BASE_DURATION_MS = 3000;
const MS_PER_CHARACTER = 60;

export interface ToastContent {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

interface ShownToast extends ToastContent {
  readonly isAboutPosition?: boolean;
}

export const currentToast = signal<ShownToast | null>(null);

let hideTimer: ReturnType<typeof setTimeout> | undefined;

function setToast(toast: ShownToast | null): void {
  clearTimeout(hideTimer);
  currentToast.value = toast;
  // A toast with an action stays, so that a keyboard or a screen reader has time to reach it.
  if (!toast || toast.action) return;
  hideTimer = setTimeout(hideToast, BASE_DURATION_MS + MS_PER_CHARACTER * toast.text.length);
}

export const showToast = (text: string): void => setToast({ text });

export const hideToast = (): void => setToast(null);

/** Shows a toast about the cards as they lie, such as a hint. It goes when they move. */
export const showPositionToast = (text: string, action?: ToastContent["action"]): void =>
  setToast({ text, action, isAboutPosition: true });

/** To be called whenever the cards move. */
export function hidePositionToast(): void {
  if (currentToast.peek()?.isAboutPosition) hideToast();
}
