import { signal } from "@preact/signals";

/** The questions that the player has closed unanswered. The indicator brings them back. */
export const postponed = signal<readonly string[]>([]);

export function postpone(question: string): void {
  postponed.value = [...postponed.value, question];
}
