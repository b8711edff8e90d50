import { signal } from "@preact/signals";

export interface ToastContent {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

interface Message extends ToastContent {
  /** It is about the cards as they lie, and goes when they move. */
  readonly situational?: boolean;
}

/** The passing message. */
export const currentToast = signal<Message | null>(null);

let timer: ReturnType<typeof setTimeout> | undefined;

function show(shown: Message | null): void {
  clearTimeout(timer);
  currentToast.value = shown;
  // One with an action stays, so that a keyboard or a screen reader has time to reach it.
  if (shown && !shown.action) timer = setTimeout(show, 3000 + 60 * shown.text.length, null);
}

export const showToast = (text: string): void => show({ text });

export const hideToast = (): void => show(null);

export const showPositionToast = (text: string, action?: Message["action"]): void =>
  show({ text, action, situational: true });

export function hidePositionToast(): void {
  if (currentToast.peek()?.situational) show(null);
}
