/** The toast: one short line over the table. A new one replaces the last. */
import { signal } from "@preact/signals";

const BASE_DURATION_MS = 3000;
const MS_PER_CHARACTER = 60;

export interface ToastContent {
  readonly text: string;
  /** More to read, in a row of its own under the text and the buttons. */
  readonly detail?: string;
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
  const characters = toast.text.length + (toast.detail?.length ?? 0);
  hideTimer = setTimeout(hideToast, BASE_DURATION_MS + MS_PER_CHARACTER * characters);
}

export const showToast = (text: string): void => setToast({ text });

export const hideToast = (): void => setToast(null);

/** Shows a toast about the cards as they lie, such as a hint. It goes when they move. */
export const showPositionToast = (
  text: string,
  action?: ToastContent["action"],
  detail?: string,
): void => setToast({ text, action, detail, isAboutPosition: true });

/** To be called whenever the cards move. */
export function hidePositionToast(): void {
  if (currentToast.peek()?.isAboutPosition) hideToast();
}
