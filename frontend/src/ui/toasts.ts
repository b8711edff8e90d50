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
  /** On a short screen, it is shown in place of the notices, and not above them. */
  readonly replacesNotices?: boolean;
  /** A toast with an action that this one has replaced, and that comes back after it. */
  readonly interrupts?: ShownToast;
}

export const currentToast = signal<ShownToast | null>(null);

let hideTimer: ReturnType<typeof setTimeout> | undefined;

function setToast(toast: ShownToast | null): void {
  clearTimeout(hideTimer);
  currentToast.value = toast;
  // A toast with an action stays, so that a keyboard or a screen reader has time to reach it.
  if (!toast || toast.action) return;
  hideTimer = setTimeout(() => setToast(toast.interrupts ?? null), readingTimeMs(toast));
}

/** For how long a toast without an action is shown. */
export const readingTimeMs = ({ text, detail = "" }: ToastContent): number =>
  BASE_DURATION_MS + MS_PER_CHARACTER * (text.length + detail.length);

export const showToast = (text: string): void => setToast({ text });

export const hideToast = (): void => setToast(null);

/** Shows a toast about the cards as they lie. It goes when they move. */
export const showPositionToast = (text: string, action?: ToastContent["action"]): void =>
  setToast({ text, action, isAboutPosition: true });

export const showHintToast = (hint: ToastContent): void =>
  setToast({ ...hint, isAboutPosition: true, replacesNotices: true });

/** Says why a move was refused. A slip of the finger does not cost the player an offer on show. */
export function showRefusalToast(refusal: Omit<ToastContent, "action">): void {
  const shown = currentToast.peek();
  const interrupts = shown?.action ? shown : shown?.interrupts;
  setToast({ ...refusal, isAboutPosition: true, replacesNotices: true, interrupts });
}

/** To be called whenever the cards move. */
export function hidePositionToast(): void {
  if (currentToast.peek()?.isAboutPosition) hideToast();
}
