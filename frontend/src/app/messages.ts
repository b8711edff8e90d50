import { signal } from "@preact/signals";

export interface Message {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** The passing message above the toolbar. */
export const message = signal<Message | null>(null);

let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a message. One with an action stays until the next move, so that it can be reached. */
export function say(text: string, action?: Message["action"]): void {
  hush();
  message.value = { text, action };
  if (!action) timer = setTimeout(hush, 3000 + 60 * text.length);
}

export function hush(): void {
  clearTimeout(timer);
  message.value = null;
}

export const sayError = (error: unknown): void =>
  say(error instanceof Error ? error.message : String(error));
