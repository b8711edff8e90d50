import { signal } from "@preact/signals";

export interface Words {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

interface Message extends Words {
  /** It is about the cards as they lie, and goes when they move. */
  readonly situational?: boolean;
}

/** The passing message. */
export const message = signal<Message | null>(null);

let timer: ReturnType<typeof setTimeout> | undefined;

function show(shown: Message | null): void {
  clearTimeout(timer);
  message.value = shown;
  // One with an action stays, so that a keyboard or a screen reader has time to reach it.
  if (shown && !shown.action) timer = setTimeout(show, 3000 + 60 * shown.text.length, null);
}

export const say = (text: string): void => show({ text });

export const hideMessage = (): void => show(null);

export const sayOfPosition = (text: string, action?: Message["action"]): void =>
  show({ text, action, situational: true });

export function cardsMoved(): void {
  if (message.peek()?.situational) show(null);
}
